package gridsweep.solver.exact.proof;

import gridsweep.solver.exact.iteration.ChangeRange;

/**
 * The error that an answer may have.
 *
 * @param error the bound to prove on every value's error
 * @param absolute whether that is all. If not, the bound grows with values beyond a million, and
 *     values near a flat level get the digits that their actions depend on
 */
public record Tolerance(double error, boolean absolute) {
  /** Returns the error that is allowed in these values. */
  public double of(double[] values) {
    double largest = absolute ? 0 : ChangeRange.largestValue(values);
    return largest > 1e6 && Double.isFinite(largest) ? error * (largest / 1e6) : error;
  }
}
