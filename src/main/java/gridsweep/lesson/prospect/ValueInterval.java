package gridsweep.lesson.prospect;

/** An estimate of a value, give or take two standard errors. */
public record ValueInterval(double mean, double margin) {
  public static final ValueInterval UNKNOWN =
      new ValueInterval(Double.NaN, Double.POSITIVE_INFINITY);

  /** Differences below this are rounding, which must not decide a puzzle. */
  static final double ROUNDING = 1e-7;

  public boolean known() {
    return !Double.isNaN(mean);
  }

  public double low() {
    return known() ? mean - margin : Double.NEGATIVE_INFINITY;
  }

  public double high() {
    return known() ? mean + margin : Double.POSITIVE_INFINITY;
  }

  /** Tells whether it lies wholly above another. */
  public boolean clears(ValueInterval other) {
    return low() > other.high() + ROUNDING;
  }

  public boolean covers(double value) {
    return low() - ROUNDING <= value && value <= high() + ROUNDING;
  }
}
