package gridsweep.command;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as people read them, the same in every locale. */
public final class Numbers {
  private static final double SMALLEST_PLAIN = 0.001;
  private static final double LARGEST_PLAIN = 1e9;

  private Numbers() {}

  /** Returns a value in at most {@code width} characters: 0.542, -1.75, -65k, 3e-12. */
  public static String fit(double value, int width) {
    String text = closest(value, width);
    return text.length() <= width ? text : "#".repeat(Math.max(0, width));
  }

  private static String closest(double value, int width) {
    double size = Math.abs(value);
    if (!Double.isFinite(value) || value == 0) {
      return brief(value);
    }
    if (size < SMALLEST_PLAIN || size >= LARGEST_PLAIN) {
      String text = scientific(value, width >= 8 ? 2 : 1);
      return text.length() <= width || size > 1 ? text : "~0";
    }
    for (int decimals = size < 0.9995 ? 3 : size < 100 ? 2 : 1; decimals >= 0; decimals--) {
      String text = fixed(value, decimals);
      String tight = size < 1 && text.length() > width ? text.replace("0.", ".") : text;
      if (tight.length() <= width) {
        return tight;
      }
    }
    return size >= 999_500
        ? fixed(value / 1e6, 0) + "M"
        : size >= 1000 ? fixed(value / 1e3, 0) + "k" : fixed(value, 0);
  }

  /** Returns a value for a sentence: about four digits, and no trailing zeros. */
  public static String brief(double value) {
    double size = Math.abs(value);
    if (Double.isNaN(value)) {
      return "?";
    }
    if (Double.isInfinite(value)) {
      return value < 0 ? "-inf" : "inf";
    }
    if (value != 0 && (size < SMALLEST_PLAIN || size >= LARGEST_PLAIN)) {
      return scientific(value, 2);
    }
    int digits = size < 100 ? 4 : (int) Math.log10(size) + 2;
    return new BigDecimal(value)
        .round(new MathContext(digits))
        .stripTrailingZeros()
        .toPlainString();
  }

  /** Returns a value for a legend: three digits. */
  public static String rough(double value) {
    return Double.isFinite(value)
        ? brief(new BigDecimal(value).round(new MathContext(3)).doubleValue())
        : brief(value);
  }

  /** Returns a setting with every digit that it was given: 0.99999 must not read as 1. */
  public static String exact(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).round(new MathContext(12)).stripTrailingZeros().toPlainString()
        : brief(value);
  }

  /** Returns a value with this many decimals, and never a negative zero. */
  public static String fixed(double value, int decimals) {
    double scaled = value * Math.pow(10, decimals);
    // Finding a double's shortest digits is slow, and they matter only near a half.
    if (Math.abs(scaled) < 1e12 && Math.abs(scaled - Math.rint(scaled)) < 0.49) {
      return BigDecimal.valueOf(Math.round(scaled), decimals).toPlainString();
    }
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString()
        : brief(value);
  }

  /** Returns a value with the decimals that a column of them needs to line up. */
  public static String tabular(double value) {
    double size = Math.abs(value);
    if (Double.isFinite(size) && size != 0 && (size < 1e-3 || size >= 1e13)) {
      return scientific(value, size < 1 ? 3 : 12);
    }
    return fixed(value, size < 1e9 ? 4 : size < 1e11 ? 2 : 0);
  }

  /** Returns a count with its thousands set off: 12,345. */
  public static String count(long count) {
    StringBuilder text = new StringBuilder(Long.toString(count));
    for (int at = text.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
      text.insert(at, ',');
    }
    return text.toString();
  }

  /** Returns a count and its regular noun: 1 sweep, 2 sweeps. */
  public static String count(long count, String noun) {
    return count(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns a number such as 1.02e-8, with at most so many digits. */
  public static String scientific(double value, int digits) {
    BigDecimal rounded =
        BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    return rounded.scaleByPowerOfTen(-exponent) + "e" + exponent;
  }
}
