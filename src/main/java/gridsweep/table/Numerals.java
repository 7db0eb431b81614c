package gridsweep.table;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;

/** Numbers as they are written in files: decimals with a point, fractions and percentages. */
public final class Numerals {
  private static final int LARGEST_DENOMINATOR = 1000;
  private static final int SHORT_DECIMAL = 10;

  private Numerals() {}

  /** The number, or NaN if the text is not one. */
  public static double parse(String text) {
    int slash = text.indexOf('/');
    if (slash >= 0) {
      return decimal(text.substring(0, slash)) / decimal(text.substring(slash + 1));
    }
    return text.endsWith("%") ? decimal(text.substring(0, text.length() - 1)) / 100 : decimal(text);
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
    String digits = text.strip().replace('−', '-');
    // Java would also take "1f", "2d", "NaN" and hexadecimal.
    char last = digits.isEmpty() ? ' ' : digits.charAt(digits.length() - 1);
    if (!(Character.isDigit(last) || last == '.') || digits.indexOf('x') >= 0) {
      return Double.NaN;
    }
    try {
      return NumberInput.parseDouble(digits, true) + 0.0;
    } catch (NumberFormatException notANumber) {
      return Double.NaN;
    }
  }
}
