package gridsweep.table;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import gridsweep.io.BadInputException;
import gridsweep.text.PlainText;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** The one grammar of numbers: decimals, fractions and percentages, in files and as typed. */
public final class Numerals {
  private static final int LARGEST_DENOMINATOR = 1000;
  private static final int SHORT_DECIMAL = 10;

  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d{1,400}\\.?\\d{0,400}|\\.\\d{1,400})([eE][-+]?\\d{1,3})?");
  private static final Pattern THOUSANDS = Pattern.compile("[-+−]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern GROUPED_BY_COMMAS =
      Pattern.compile("[-+]?[1-9]\\d{0,2}(,\\d{3}){1,6}");

  private Numerals() {}

  /** A decimal with a point, a fraction or a percentage; NaN if the text is none of these. */
  public static double parse(String text) {
    int slash = text.indexOf('/');
    if (slash >= 0) {
      return decimal(text.substring(0, slash)) / decimal(text.substring(slash + 1));
    }
    return text.endsWith("%") ? decimal(text.substring(0, text.length() - 1)) / 100 : decimal(text);
  }

  /**
   * A finite number that someone typed, with a decimal point or a decimal comma.
   *
   * @throws BadInputException if it is no number, or could be a whole number in thousands
   */
  public static double typed(String word) {
    String plain = word.replace(',', '.');
    if (word.contains(",") && couldBeThousands(word)) {
      throw new BadInputException(
          word + " could be " + plain + " or " + word.replace(",", "") + "; type one");
    }
    double number = parse(plain);
    if (!Double.isFinite(number)) {
      throw new BadInputException(
          PlainText.quote(word) + " is not a number such as 0.9, 1/3 or 1e-6");
    }
    return number;
  }

  /**
   * A whole number that someone typed: 10000, 10,000, 10_000 or 1e4.
   *
   * @throws BadInputException if it is not one
   */
  public static long whole(String word) {
    boolean grouped = GROUPED_BY_COMMAS.matcher(word).matches();
    String plain = word.replace(grouped ? "," : "_", "");
    // In much of the world, 10.000 is ten thousand.
    boolean clear = !plain.contains(",") && !couldBeThousands(plain);
    return withDigits(plain)
        .filter(number -> clear && number.stripTrailingZeros().scale() <= 0)
        .map(BigDecimal::toBigInteger)
        .filter(number -> number.bitLength() < Long.SIZE)
        .orElseThrow(
            () ->
                new BadInputException(
                    PlainText.quote(word) + " is not a whole number such as 25 or 1e5"))
        .longValue();
  }

  /** A decimal with a point or a comma, which keeps the digits that were written: 0.50 has two. */
  public static Optional<BigDecimal> withDigits(String word) {
    String plain = word.replace(',', '.').replace('−', '-');
    return DECIMAL.matcher(plain).matches() ? Optional.of(new BigDecimal(plain)) : Optional.empty();
  }

  /** Whether the mark in a number such as 1,500 could set off its thousands. */
  static boolean couldBeThousands(String word) {
    return THOUSANDS.matcher(word).matches();
  }

  /** The shortest decimal that reads back as the same number. */
  public static String format(double number) {
    String text = NumberOutput.toString(number + 0.0, true);
    return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
  }

  /** A TOML value: a fraction in quotes if that is exact and the decimal is long. */
  public static String toToml(double number) {
    String decimal = format(number);
    if (decimal.length() > SHORT_DECIMAL && Math.abs(number) < LARGEST_DENOMINATOR) {
      for (int below = 3; below <= LARGEST_DENOMINATOR; below++) {
        long above = Math.round(number * below);
        if ((double) above / below == number) {
          return "\"" + above + "/" + below + "\"";
        }
      }
    }
    return decimal;
  }

  private static double decimal(String text) {
    char[] digits = text.strip().replace('−', '-').toCharArray();
    return decimal(digits, digits.length);
  }

  /** The plain decimal in the first characters of a buffer, or NaN. */
  static double decimal(char[] text, int length) {
    // Java would also take "1f", "2d", "NaN" and hexadecimal.
    for (int i = 0; i < length; i++) {
      char c = text[i];
      if ((c < '0' || c > '9') && c != '.' && c != '-' && c != '+' && c != 'e' && c != 'E') {
        return Double.NaN;
      }
    }
    try {
      return length == 0 ? Double.NaN : NumberInput.parseDouble(text, 0, length, true) + 0.0;
    } catch (NumberFormatException notANumber) {
      return Double.NaN;
    }
  }
}
