package gridsweep.solver;

/** Backs up every state of a model at once, from one array of values into another. */
public final class Lookahead {
  private final Model model;
  private final int[] actions;

  /**
   * What a sweep did.
   *
   * @param lowest the lowest change of any value
   * @param highest the highest change of any value
   * @param largestValue the largest absolute value read
   */
  public record Moves(double lowest, double highest, double largestValue) {}

  /** Prepares for sweeps of a model. */
  public Lookahead(Model model) {
    this.model = model;
    actions = new int[model.states()];
  }

  /** Returns what {@link #improve} would do. */
  public Moves moves(double[] values) {
    return improve(values, new double[values.length]);
  }

  /** Backs up each state with its best action, and remembers the action. */
  public Moves improve(double[] values, double[] into) {
    for (int s = 0; s < values.length; s++) {
      into[s] = model.terminal(s) ? 0 : Double.NEGATIVE_INFINITY;
      for (int a = 0; a < model.actions(s); a++) {
        double q = Bellman.q(model, n -> values[n], s, a);
        if (!(q <= into[s])) {
          into[s] = q;
          actions[s] = a;
        }
      }
    }
    return compare(values, into);
  }

  /** Backs up each state with the action that {@link #improve} last found. */
  public Moves follow(double[] values, double[] into) {
    for (int s = 0; s < values.length; s++) {
      into[s] = model.terminal(s) ? 0 : Bellman.q(model, n -> values[n], s, actions[s]);
    }
    return compare(values, into);
  }

  private static Moves compare(double[] values, double[] into) {
    double lowest = Double.POSITIVE_INFINITY;
    double highest = Double.NEGATIVE_INFINITY;
    double largest = 0;
    for (int s = 0; s < values.length; s++) {
      lowest = Math.min(lowest, into[s] - values[s]);
      highest = Math.max(highest, into[s] - values[s]);
      largest = Math.max(largest, Math.abs(values[s]));
    }
    return new Moves(lowest, highest, largest);
  }
}
