package gridsweep.solver.dp;

/**
 * How a synchronous sweep changed the values.
 *
 * @param lowest the lowest change of any value
 * @param highest the highest change of any value
 * @param largestValue the largest absolute value before
 */
record Moves(double lowest, double highest, double largestValue) {
  static Moves between(double[] before, double[] after) {
    return between(before, after, 0, before.length);
  }

  static Moves between(double[] before, double[] after, int from, int to) {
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
    return new Moves(lowest, highest, largest);
  }

  Moves and(Moves other) {
    return new Moves(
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
