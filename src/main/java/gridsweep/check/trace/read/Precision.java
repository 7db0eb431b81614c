package gridsweep.check.trace.read;

import java.math.BigDecimal;

/** How far a trace's numbers can be trusted: to a float32's digits, or as they were rounded. */
public final class Precision {
  /** Sixteen roundings of a float32. */
  private static final double ARITHMETIC = 1e-6;

  private static final double UNDERFLOW = 1e-30;
  private static final int FLOAT_DIGITS = 7;
  private static final int ALL_DIGITS = 15;

  /** Fewer significant digits than this are more likely exact than rounded. */
  private static final int FEWEST_SIGNIFICANT = 4;

  private double largest;
  private int decimals;
  private int digits;

  /** Ten to the power of {@link #decimals}, and of {@link #digits}. */
  private double scale = 1;

  private double digitsScale = 1;

  /** Takes note of a line's digits. The longest number counts, since printers drop zeros. */
  public void observe(TraceLine line) {
    observe(line.entry());
    for (int i = 0; digits < ALL_DIGITS && i < line.table().length; i++) {
      observe(line.table()[i]);
    }
  }

  private void observe(double x) {
    if (digits >= ALL_DIGITS || !Double.isFinite(x)) {
      return;
    }
    largest = Math.max(largest, Math.abs(x));
    double units = Math.rint(x * scale);
    double rounded = units / scale;
    if (Math.abs(units) < digitsScale && (rounded == x || (float) rounded == x)) {
      return;
    }
    // A float32 that was rounded to 0.123 is written as 0.12300000339746475.
    BigDecimal written =
        new BigDecimal((float) x == x ? Float.toString((float) x) : Double.toString(x))
            .stripTrailingZeros();
    decimals = Math.max(decimals, written.scale());
    digits = Math.max(digits, written.precision() - Math.min(0, written.scale()));
    scale = Math.pow(10, decimals);
    digitsScale = Math.pow(10, digits);
  }

  /** Tells whether the numbers have fewer digits than a float32. */
  public boolean isRounded() {
    return decimals > 0 && digits < FLOAT_DIGITS;
  }

  /** Returns the error to allow in a result that was worked out from numbers of this size. */
  public double allowance(double size) {
    double arithmetic = ARITHMETIC * size + UNDERFLOW;
    // Whole numbers are exact: rounding so coarse would hide any mistake.
    if (decimals == 0 || digits >= ALL_DIGITS) {
      return arithmetic;
    }
    // Half a unit of the last digit for the result, and half for what it was made from.
    boolean significant = digits >= FEWEST_SIGNIFICANT && largest * scale >= digitsScale;
    return arithmetic + Math.max(1 / scale, significant ? 10 * size / digitsScale : 0);
  }
}
