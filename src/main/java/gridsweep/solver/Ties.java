package gridsweep.solver;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** The one rule for which actions count as best. */
public final class Ties {
  /** The share of their size by which rounding alone may part two equal q values. */
  public static final double ROUNDING = 1e-13;

  private Ties() {}

  /**
   * Returns the actions whose q is within {@code slack}, plus rounding, of the largest.
   *
   * @return the actions in ascending order; none for a terminal state or when every q is NaN
   */
  public static int[] best(Model model, ActionValues values, int state, double slack) {
    double[] q = new double[model.actions(state)];
    for (int a = 0; a < q.length; a++) {
      q[a] = values.q(state, a);
    }
    return best(model, q, state, slack);
  }

  /** Returns the same from the q of each of the state's actions. */
  public static int[] best(Model model, double[] q, int state, double slack) {
    double top = Double.NEGATIVE_INFINITY;
    for (double each : q) {
      top = each > top ? each : top;
    }
    int[] best = new int[q.length];
    int count = 0;
    for (int a = 0; a < q.length; a++) {
      if (tied(top, q[a], model.expectedReward(state, a), slack)) {
        best[count++] = a;
      }
    }
    return Arrays.copyOf(best, count);
  }

  /**
   * Improves a policy in one state. Its present action stays if it is among the best, so that
   * policy iteration cannot cycle between ties.
   *
   * @return that action or else the first of the best, or 0 if there are none
   */
  public static int improve(int[] best, IntPredicate present) {
    for (int action : best) {
      if (present.test(action)) {
        return action;
      }
    }
    return best.length == 0 ? 0 : best[0];
  }

  private static boolean tied(double best, double q, double reward, double slack) {
    return q >= best
        || (Double.isFinite(q) && best - q <= slack + ROUNDING * (Math.abs(q) + Math.abs(reward)));
  }
}
