package gridsweep.io;

import static java.util.stream.Collectors.joining;

import gridsweep.text.PlainText;
import java.util.List;

/** Input that cannot be used. The message names the cause and the place, and is safe to print. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(PlainText.clean(message));
  }

  public BadInputException(String message, Throwable cause) {
    super(PlainText.clean(message), cause);
  }

  /** A message with lines under it that show what to write. */
  public BadInputException(String message, List<String> example) {
    super(
        PlainText.clean(message)
            + example.stream().map(line -> "\n  " + PlainText.clean(line)).collect(joining()));
  }

  /** A fault on a line, counted from 1, of a file. */
  public static BadInputException at(String source, long line, String problem) {
    return new BadInputException(source + ", line " + line + ": " + problem);
  }
}
