package gridsweep.view.theme;

import java.util.DoubleSummaryStatistics;
import java.util.function.IntToDoubleFunction;

/**
 * How numbers become colours. Gains are cool, losses are warm, and both grow stronger away from
 * zero, so a range with both signs diverges.
 *
 * @param strongestLoss how far along their colours the losses go, up to 1
 */
public record ColourScale(double low, double high, boolean isLogarithmic, double strongestLoss) {
  private static final int SAMPLED_STATES = 2048;

  /** Where all values are equal, a quiet colour lets the marks stand out. */
  private static final double UNIFORM = 0.1;

  private static final double RED = 0.38;

  public static ColourScale of(double low, double high) {
    double from = Double.isFinite(low) ? low : 0;
    double to = Double.isFinite(high) ? high : 0;
    return new ColourScale(Math.min(from, to), Math.max(from, to), false, 1);
  }

  /** Returns a scale for errors and counts. Whatever is under {@code low} looks like zero. */
  public static ColourScale logarithmic(double low, double high) {
    ColourScale range = of(low, high);
    return range.low > 0 ? new ColourScale(range.low, range.high, true, 1) : range;
  }

  /** Returns this scale with losses that end in red: a cost must not shine like a prize. */
  public ColourScale withDarkLosses() {
    return new ColourScale(low, high, isLogarithmic, RED);
  }

  /** Returns a value's strength, from -1 to 1. Only what counts as zero gets exactly 0. */
  double strength(double value) {
    if (value == 0 || (isLogarithmic && value < low)) {
      return 0;
    }
    double size = Math.abs(value);
    double far = Math.max(Math.abs(low), Math.abs(high));
    double near = low > 0 || high < 0 ? Math.min(Math.abs(low), Math.abs(high)) : 0;
    double share =
        isLogarithmic ? Math.log(size / near) / Math.log(far / near) : (size - near) / (far - near);
    return Math.copySign(
            far == near ? UNIFORM : Math.max(Double.MIN_NORMAL, Math.min(1, share)), value)
        * (value < 0 ? strongestLoss : 1);
  }

  /** Returns the value that lies a share of the way from low to high. */
  public double at(double share) {
    return isLogarithmic ? low * Math.pow(high / low, share) : low * (1 - share) + high * share;
  }

  /** Returns the range of the finite values among evenly spaced states. */
  public static DoubleSummaryStatistics sample(int states, IntToDoubleFunction values) {
    DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
    int samples = Math.min(states, SAMPLED_STATES);
    for (long i = 0; i < samples; i++) {
      double value = values.applyAsDouble((int) (i * (states - 1) / Math.max(1, samples - 1)));
      if (Double.isFinite(value)) {
        seen.accept(value);
      }
    }
    return seen;
  }

  /** Returns the scale that covers this one and another. */
  public ColourScale and(ColourScale other) {
    return new ColourScale(
        Math.min(low, other.low),
        Math.max(high, other.high),
        isLogarithmic && other.isLogarithmic,
        strongestLoss);
  }
}
