package gridsweep.solver;

/** Says why a description is not a Markov decision process, and where. */
public final class InvalidModelException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** Takes a message that names the cause and the place. */
  public InvalidModelException(String message) {
    super(message);
  }
}
