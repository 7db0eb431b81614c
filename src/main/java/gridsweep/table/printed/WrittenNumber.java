package gridsweep.table.printed;

import gridsweep.table.Numerals;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;

/**
 * A number as it was written.
 *
 * @param decimals the place of its last digit: 2 in 0.54, 5 in 1.2e-4
 * @param digits how many significant digits it has
 */
public record WrittenNumber(double value, int decimals, int digits) {

  public static Optional<WrittenNumber> parse(String word) {
    BigDecimal number = Numerals.withDigits(word).orElse(null);
    if (number != null) {
      int digits = number.signum() == 0 ? 0 : number.precision();
      return Optional.of(new WrittenNumber(number.doubleValue(), number.scale(), digits));
    }
    return word.length() < 3
        ? Optional.empty()
        : switch (word.toLowerCase(Locale.ROOT)) {
          case "inf", "+inf", "infinity" ->
              Optional.of(new WrittenNumber(Double.POSITIVE_INFINITY, 0, 0));
          case "-inf", "-infinity" ->
              Optional.of(new WrittenNumber(Double.NEGATIVE_INFINITY, 0, 0));
          default -> Optional.empty();
        };
  }

  /** Returns a word's number, or NaN. */
  public static double valueOf(String word) {
    return parse(word).map(WrittenNumber::value).orElse(Double.NaN);
  }

  public static boolean is(String word) {
    return parse(word).isPresent();
  }

  public boolean whole() {
    return Math.abs(value) < Integer.MAX_VALUE && value == Math.rint(value);
  }
}
