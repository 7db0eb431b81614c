package gridsweep.io;

import gridsweep.text.PlainText;

/** Input that cannot be used. The message names the cause and the place, and is safe to print. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(PlainText.clean(message));
  }

  public BadInputException(String message, Throwable cause) {
    super(PlainText.clean(message), cause);
  }

  /** A fault on a line, counted from 1, of a file. */
  public static BadInputException at(String source, long line, String problem) {
    return new BadInputException(source + ", line " + line + ": " + problem);
  }
}
