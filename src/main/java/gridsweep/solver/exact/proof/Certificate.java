package gridsweep.solver.exact.proof;

import org.jspecify.annotations.Nullable;

/**
 * Values, and what has been proved of them.
 *
 * @param bound no value is further than this from the optimal one; infinite if there is no proof
 * @param actions if the proof needed one, a policy that earns the values to within the bound
 */
@SuppressWarnings("ArrayRecordComponent")
public record Certificate(double[] values, double bound, int @Nullable [] actions) {
  static Certificate none(double[] values) {
    return new Certificate(values, Double.POSITIVE_INFINITY, null);
  }

  public boolean meets(Tolerance tolerance) {
    return bound <= tolerance.error() || bound <= tolerance.of(values);
  }

  Certificate orBetter(Certificate other) {
    return other.bound < bound ? other : this;
  }
}
