package gridsweep.table.printed;


import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A number as it was written.
 *
 * @param decimals the place of its last digit: 2 in 0.54, 5 in 1.2e-4
 * @param digits how many significant digits it has
 */
public record WrittenNumber(double value, int decimals, int digits) {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d{1,400}[.,]?\\d{0,400}|[.,]\\d{1,400})([eE][-+]?\\d{1,3})?");

  public static Optional<WrittenNumber> parse(String word) {
    if (DECIMAL.matcher(word).matches()) {
      BigDecimal number = new BigDecimal(word.replace(',', '.'));
      int digits = number.signum() == 0 ? 0 : number.precision();
      return Optional.of(new WrittenNumber(number.doubleValue(), number.scale(), digits));
    }
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "inf", "+inf", "infinity" -> Optional.of(new WrittenNumber(Double.POSITIVE_INFINITY, 0, 0));
      case "-inf", "-infinity" -> Optional.of(new WrittenNumber(Double.NEGATIVE_INFINITY, 0, 0));
      default -> Optional.empty();
    };
  }

  public static boolean is(String word) {
    return parse(word).isPresent();
  }

  public boolean whole() {
    return Math.abs(value) < Integer.MAX_VALUE && value == Math.rint(value);
  }
}
