package gridsweep.solver.dp;

/**
 * How a synchronous sweep changed the values.
 *
 * @param lowest the lowest change of any value
 * @param highest the highest change of any value
 * @param largestValue the largest absolute value before
 */
record Changes(double lowest, double highest, double largestValue) {
  static Changes between(double[] before, double[] after) {
    return between(before, after, 0, before.length);
  }

  static Changes between(double[] before, double[] after, int from, int to) {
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
    return new Changes(lowest, highest, largest);
  }

  Changes and(Changes other) {
    return new Changes(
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
