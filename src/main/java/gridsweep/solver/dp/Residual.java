package gridsweep.solver.dp;

import gridsweep.solver.Lookahead;
import gridsweep.solver.Model;

/**
 * How far one more backup would move any value.
 *
 * @param largest the largest move
 * @param rounding a bound on the rounding of any backup
 */
record Residual(double largest, double rounding) {
  static Residual of(Model model, double[] values, int terms) {
    Lookahead.Moves moves = new Lookahead(model).moves(values);
    return of(model, Math.max(-moves.lowest(), moves.highest()), moves.largestValue(), terms);
  }

  static Residual of(Model model, double largest, double largestValue, int terms) {
    return new Residual(
        largest, Advantage.rounding(terms) * (model.largestReward() + 2 * largestValue));
  }

  boolean nearRounding() {
    return largest <= rounding;
  }

  /** Returns the error bound that follows because a backup shrinks every error by γ. */
  double bound(double gamma) {
    return gamma < 1 ? (largest + rounding) / (1 - gamma) * (1 + 1e-12) : Double.POSITIVE_INFINITY;
  }
}
