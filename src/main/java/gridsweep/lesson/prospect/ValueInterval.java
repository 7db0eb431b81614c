package gridsweep.lesson.prospect;

/** An estimate of a value, give or take two standard errors. */
public record ValueInterval(double mean, double margin) {
  /** Differences below this are rounding, which must not decide a puzzle. */
  static final double ROUNDING = 1e-7;

  public double low() {
    return mean - margin;
  }

  public double high() {
    return mean + margin;
  }

  /** Tells whether it lies wholly above another. */
  public boolean clears(ValueInterval other) {
    return low() > other.high() + ROUNDING;
  }

  public boolean covers(double value) {
    return low() - ROUNDING <= value && value <= high() + ROUNDING;
  }
}
