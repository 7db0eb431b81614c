package gridsweep.lesson.formula;

/** A formula that cannot be read or worked out. Whoever knows its place adds that. */
public final class FormulaException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public FormulaException(String message) {
    super(message);
  }
}
