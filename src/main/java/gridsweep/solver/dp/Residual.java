package gridsweep.solver.dp;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import java.util.function.IntToDoubleFunction;

/**
 * How far one more backup would move any value.
 *
 * @param largest the largest move
 * @param rounding a bound on the rounding of any backup
 */
record Residual(double largest, double rounding) {
  static Residual of(Model model, double[] values, int terms) {
    IntToDoubleFunction reader = s -> values[s];
    double[] after = new double[values.length];
    for (int s = 0; s < values.length; s++) {
      after[s] = Bellman.value(model, reader, null, s);
    }
    return of(model, Changes.between(values, after), terms);
  }

  static Residual of(Model model, Changes moves, int terms) {
    double size = model.largestReward() + 2 * moves.largestValue();
    return new Residual(moves.largest(), Advantage.rounding(terms) * size);
  }

  boolean nearRounding() {
    return largest <= rounding;
  }

  /** Tells whether the residual is so near to rounding that only luck can lower it much. */
  boolean negligible() {
    return largest <= 64 * rounding;
  }

  /** Returns the error bound that follows because a backup shrinks every error by γ. */
  double bound(double gamma) {
    return gamma < 1 ? (largest + rounding) / (1 - gamma) * (1 + 1e-12) : Double.POSITIVE_INFINITY;
  }
}
