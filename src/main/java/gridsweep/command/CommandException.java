package gridsweep.command;

/** A command that cannot be carried out. Nothing has changed, and the message says why. */
public sealed class CommandException extends RuntimeException permits Confirmation {
  private static final long serialVersionUID = 1;

  public CommandException(String message) {
    super(message);
  }

  public CommandException(String message, Throwable cause) {
    super(message, cause);
  }
}
