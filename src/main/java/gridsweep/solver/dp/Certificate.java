package gridsweep.solver.dp;

import gridsweep.solver.Model;
import org.jspecify.annotations.Nullable;

/**
 * A proof that no value is further than {@code bound} from the optimal one.
 *
 * @param residual the values' Bellman residual
 * @param bound the error bound, infinite if there is no proof
 * @param actions if the proof needed one, a policy that earns the values to within the bound
 */
record Certificate(Residual residual, double bound, Solution.@Nullable Chooser actions) {
  /**
   * Proves a bound with weights w ≥ 0, such as the expected steps to the end.
   *
   * <p>Let an action's fall be w − γ·E[w next]. If every action's advantage is at most α × its
   * fall, no backup raises v + α·w, so the true values lie below. If each state has an action with
   * a positive fall and an advantage of at least −β × its fall, those actions end and earn v − β·w.
   */
  static Certificate weighted(
      Model model, double[] values, double[] weights, Residual residual, int terms) {
    Advantage advantage = new Advantage(model, values, terms);
    Advantage weight = new Advantage(model, weights, terms);
    int[] actions = new int[values.length];
    double alpha = 0;
    double alphaLimit = Double.POSITIVE_INFINITY;
    double beta = 0;
    double heaviest = 0;
    for (int s = 0; s < values.length; s++) {
      double best = Double.NEGATIVE_INFINITY;
      double loss = model.terminal(s) ? 0 : Double.POSITIVE_INFINITY;
      for (int a = 0; a < model.actions(s); a++) {
        double gain = advantage.of(s, a);
        double most = gain + advantage.error();
        double fall = -weight.drift(s, a) - weight.error();
        if (fall > 0) {
          alpha = Math.max(alpha, most / fall);
          if (gain > best) {
            best = gain;
            loss = (advantage.error() - gain) / fall;
            actions[s] = a;
          }
        } else if (most > 0 || fall < 0) {
          alphaLimit = Math.min(alphaLimit, most > 0 ? -1 : most / fall);
        }
      }
      beta = Math.max(beta, weights[s] >= 0 ? loss : Double.POSITIVE_INFINITY);
      heaviest = Math.max(heaviest, weights[s]);
    }
    double bound = Math.max(alpha, beta) * heaviest * (1 + 1e-12);
    return alpha <= alphaLimit && Double.isFinite(bound)
        ? new Certificate(residual, bound, () -> actions)
        : new Certificate(residual, Double.POSITIVE_INFINITY, null);
  }

  Certificate orBetter(Certificate other) {
    return other.bound < bound ? other : this;
  }
}
