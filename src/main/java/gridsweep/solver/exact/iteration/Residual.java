package gridsweep.solver.exact.iteration;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;

/**
 * The Bellman residual: how far one more backup would move any value.
 *
 * @param largest the largest move
 * @param rounding a bound on the rounding of any backup
 */
public record Residual(double largest, double rounding) {
  public static Residual of(Model model, double[] values, int terms) {

    double[] after = new double[values.length];
    for (int s = 0; s < values.length; s++) {
      after[s] = Bellman.value(model, values, null, s);
    }
    return of(model, ChangeRange.between(values, after), terms);
  }

  static Residual of(Model model, double largest, double[] values, int terms) {
    double size = ChangeRange.largestValue(values) + largest;
    return of(model, new ChangeRange(-largest, largest, size), terms);
  }

  static Residual of(Model model, ChangeRange changes, int terms) {
    double size = model.largestReward() + 2 * changes.largestValue();
    return new Residual(changes.largest(), Advantage.rounding(terms) * size);
  }

  public boolean nearRounding() {
    return largest <= rounding;
  }

  /** Tells whether the residual is so near to rounding that more sweeps will hardly lower it. */
  public boolean negligible() {
    return largest <= 64 * rounding;
  }

  /** Returns the error bound that follows because a backup shrinks every error by γ. */
  public double bound(double gamma) {
    return gamma < 1 ? (largest + rounding) / (1 - gamma) * (1 + 1e-12) : Double.POSITIVE_INFINITY;
  }
}
