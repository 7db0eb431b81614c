package gridsweep.formula;

/** A formula that cannot be read or worked out. The caller adds the file and line. */
public final class FormulaException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public FormulaException(String message) {
    super(message);
  }
}
