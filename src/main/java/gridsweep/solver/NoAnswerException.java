package gridsweep.solver;

/** Says that the values do not exist: at γ = 1, some loop's total reward has no limit. */
public final class NoAnswerException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int state;

  /** Takes a state on the loop, and a message that names it. */
  public NoAnswerException(int state, String message) {
    super(message);
    this.state = state;
  }

  /** Returns a state on the loop. */
  public int state() {
    return state;
  }
}
