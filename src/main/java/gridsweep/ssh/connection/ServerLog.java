package gridsweep.ssh.connection;

import gridsweep.text.PlainText;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.function.Consumer;

/** The server's log: dated lines, into which no player's text can put a control character. */
public record ServerLog(Consumer<String> lines) implements Consumer<String> {
  @Override
  public void accept(String message) {
    lines.accept(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + PlainText.clean(message));
  }

  public void error(String activity, Throwable failure) {
    accept(
        "error while "
            + activity
            + ": "
            + (failure instanceof IOException
                ? failure.getMessage()
                : failure + " at " + Arrays.stream(failure.getStackTrace()).limit(5).toList()));
  }
}
