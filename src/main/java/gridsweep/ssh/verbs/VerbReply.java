package gridsweep.ssh.verbs;

import gridsweep.text.PlainText;
import java.util.List;
import java.util.stream.Collectors;

/** What a command prints, and its exit status. */
record VerbReply(String text, int status) {
  static VerbReply of(List<String> lines, int status) {
    return new VerbReply(
        lines.stream().map(line -> PlainText.clean(line) + "\n").collect(Collectors.joining()),
        status);
  }

  static VerbReply of(String line) {
    return of(List.of(line), 0);
  }
}
