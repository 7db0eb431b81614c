package gridsweep.solver.mc;

/**
 * What is known about returns before any is seen.
 *
 * @param lowest no return is lower; may be minus infinity
 * @param highest no return is higher; may be infinity
 * @param surprise how much one move can change a return: the spread of the rewards, 0 included, or
 *     NaN if that is unknown
 */
public record Bounds(double lowest, double highest, double surprise) {
  /** Nothing is known. */
  public static final Bounds UNKNOWN =
      new Bounds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NaN);

  /** Returns the distance between the lowest and the highest return. */
  public double width() {
    return highest - lowest;
  }
}
