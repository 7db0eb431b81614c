package gridsweep.solver.exact.iteration;

/**
 * How a synchronous sweep changed the values.
 *
 * @param lowest the lowest change of any value
 * @param highest the highest change of any value
 * @param largestValue the largest absolute value before
 */
public record ChangeRange(double lowest, double highest, double largestValue) {
  /** Returns the largest absolute value in a table. */
  public static double largestValue(double[] values) {
    return between(values, values).largestValue;
  }

  static ChangeRange between(double[] before, double[] after) {
    return between(before, after, 0, before.length);
  }

  static ChangeRange between(double[] before, double[] after, int from, int to) {
    double lowest = Double.POSITIVE_INFINITY;
    double highest = Double.NEGATIVE_INFINITY;
    double largest = 0;
    for (int s = from; s < to; s++) {
      // Branches that are rarely taken beat Math.max here, and the negation lets a NaN through.
      double move = after[s] - before[s];
      if (!(move >= lowest && move <= highest && Math.abs(before[s]) <= largest)) {
        lowest = Math.min(lowest, move);
        highest = Math.max(highest, move);
        largest = Math.max(largest, Math.abs(before[s]));
      }
    }
    return new ChangeRange(lowest, highest, largest);
  }

  ChangeRange and(ChangeRange other) {
    return new ChangeRange(
        Math.min(lowest, other.lowest),
        Math.max(highest, other.highest),
        Math.max(largestValue, other.largestValue));
  }

  double largest() {
    return Math.max(-lowest, highest);
  }

  double span() {
    return highest - lowest;
  }

  double middle() {
    return (lowest + highest) / 2;
  }
}
