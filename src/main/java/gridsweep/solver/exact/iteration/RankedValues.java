package gridsweep.solver.exact.iteration;

/** A table of values that is backed up in place, in a {@link StateOrder}. */
interface RankedValues {
  /**
   * Backs up the ranks from {@code from} to just before {@code to}, and returns the largest change
   * to six digits.
   *
   * @param greedy whether to find the best actions, or take those that were best the last time
   * @param relative whether a change is measured as a share of the value
   */
  double backUp(int from, int to, boolean greedy, boolean relative);

  /** Returns a copy of the values, by state. */
  double[] values();

  void set(int rank, double value);

  /** Returns 0 for the very smallest doubles, on which arithmetic is slow. */
  static double flushed(double value) {
    return Math.abs(value) < OrderedGaussSeidel.SMALLEST ? 0 : value;
  }

  /**
   * Returns the leading bits of a change's size. They are in the order of the sizes, and only a
   * maximum of ints compiles without a branch.
   */
  static int changeBits(double before, double after, boolean relative) {
    double change = after - before;
    double size = relative ? change / (Math.abs(after) + OrderedGaussSeidel.SMALLEST) : change;
    return (int) (Double.doubleToRawLongBits(size) << 1 >>> 33);
  }

  static double change(int bits) {
    return Double.longBitsToDouble((long) bits << 32);
  }
}
