package gridsweep.table.printed;

import gridsweep.table.Numerals;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number as it was written.
 *
 * @param decimals the place of its last digit: 2 in 0.54, 5 in 1.2e-4
 * @param digits how many significant digits it has
 */
public record WrittenNumber(double value, int decimals, int digits) {
  private static final int LONGEST = 800;
  private static final Pattern EXPONENT = Pattern.compile("[eE][-+]?\\d{1,3}");

  public static Optional<WrittenNumber> parse(String word) {
    WrittenNumber number = decimal(word.replace(',', '.').replace('−', '-'));
    if (number != null) {
      return Optional.of(number);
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

  /** Counts the digits, and leaves the rest of the grammar to {@link Numerals}. */
  private static @Nullable WrittenNumber decimal(String word) {
    int decimals = -1;
    int digits = 0;
    int at = 0;
    for (; at < word.length() && word.charAt(at) != 'e' && word.charAt(at) != 'E'; at++) {
      char next = word.charAt(at);
      if (next >= '0' && next <= '9') {
        digits += digits > 0 || next > '0' ? 1 : 0;
        decimals += decimals >= 0 ? 1 : 0;
      } else if (next == '.' && decimals < 0) {
        decimals = 0;
      } else if (at > 0 || (next != '-' && next != '+')) {
        return null;
      }
    }
    boolean scaled = at < word.length();
    if (at > LONGEST || (scaled && !EXPONENT.matcher(word).region(at, word.length()).matches())) {
      return null;
    }
    double value = Numerals.parse(word);
    int exponent = scaled ? Integer.parseInt(word, at + 1, word.length(), 10) : 0;
    return Double.isNaN(value)
        ? null
        : new WrittenNumber(value, Math.max(decimals, 0) - exponent, digits);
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
