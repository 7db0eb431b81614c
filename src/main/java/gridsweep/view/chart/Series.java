package gridsweep.view.chart;

/** Points for a chart. A NaN leaves a gap. A series with no name stays out of the key. */
public final class Series {
  private final String name;
  private final double[] xs;
  private final double[] ys;
  private final boolean joined;

  /** Makes a line through the points. */
  public Series(String name, double[] xs, double[] ys) {
    this(name, xs, ys, true);
  }

  private Series(String name, double[] xs, double[] ys, boolean joined) {
    if (xs.length != ys.length) {
      throw new IllegalArgumentException(xs.length + " xs but " + ys.length + " ys");
    }
    this.name = name;
    this.xs = xs;
    this.ys = ys;
    this.joined = joined;
  }

  /** Returns the same points with no line between them. */
  public Series scattered() {
    return new Series(name, xs, ys, false);
  }

  String name() {
    return name;
  }

  double[] xs() {
    return xs;
  }

  double[] ys() {
    return ys;
  }

  boolean joined() {
    return joined;
  }

  boolean has(int point) {
    return point >= 0 && !Double.isNaN(xs[point]) && !Double.isNaN(ys[point]);
  }
}
