package gridsweep.command;

/** A command that would lose something, and so needs a yes first. */
public final class Confirmation extends CommandException {
  private static final long serialVersionUID = 1;

  private final String question;
  private final String line;

  /** Takes the question, and the line that goes ahead without asking. */
  public Confirmation(String question, String line) {
    super(question + " To go ahead: " + line);
    this.question = question;
    this.line = line;
  }

  public String question() {
    return question;
  }

  public String line() {
    return line;
  }
}
