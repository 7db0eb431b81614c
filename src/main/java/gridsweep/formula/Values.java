package gridsweep.formula;

import gridsweep.command.Numbers;
import gridsweep.text.PlainText;
import java.util.List;

/** Reads, compares and writes the values of formulas. */
public final class Values {
  /** Numbers this close, against their size, differ only by the solvers' rounding. */
  private static final double NOISE = 1e-8;

  private static final int LONGEST_TEXT = 10_000;

  private Values() {}

  /** Returns a value from Java in one of the three forms that formulas know. */
  static Object of(Object value) {
    if (value instanceof Boolean flag) {
      return flag ? 1.0 : 0.0;
    }
    return value instanceof Number number ? (Object) number.doubleValue() : value;
  }

  /** Returns a word as a number if it is a plain one, and else as it is. */
  public static Object read(String word) {
    return word.matches("-?\\d+(\\.\\d+)?") ? (Object) Double.valueOf(word) : word;
  }

  public static double number(Object value) {
    if (value instanceof Number number) {
      return number.doubleValue();
    }
    throw new FormulaException("a number is needed, not " + PlainText.quote(shown(value)));
  }

  public static double finite(Object value) {
    double number = number(value);
    if (!Double.isFinite(number)) {
      throw new FormulaException("it has no value");
    }
    return number;
  }

  public static boolean holds(Object value) {
    return number(value) != 0;
  }

  /** Returns a list as it is, and anything else as a list of one. */
  public static List<?> list(Object value) {
    return value instanceof List<?> items ? items : List.of(value);
  }

  public static boolean same(Object left, Object right) {
    if (left instanceof Number a && right instanceof Number b) {
      double size = Math.min(Math.abs(a.doubleValue()), Math.abs(b.doubleValue()));
      double gap = Math.abs(a.doubleValue() - b.doubleValue());
      return a.equals(b) || (Double.isFinite(gap) && gap <= NOISE * Math.max(1, size));
    }
    return exact(left).equals(exact(right));
  }

  public static boolean among(Object value, Object items) {
    return list(items).stream().anyMatch(item -> same(item, value));
  }

  /** Returns a value for a sentence. */
  public static String shown(Object value) {
    if (value instanceof List<?> items) {
      return joined(items.stream().map(Values::shown).toList(), ", ");
    }
    if (value instanceof Number number) {
      double x = number.doubleValue();
      return x == Math.rint(x) && Math.abs(x) < 1e15
          ? Numbers.count((long) x)
          : Numbers.brief(Math.abs(x) < 1e-9 ? 0 : x);
    }
    return value.toString();
  }

  /** Returns a value for a command. */
  public static String exact(Object value) {
    if (value instanceof List<?> items) {
      return joined(items.stream().map(Values::exact).toList(), " ");
    }
    return value instanceof Number number ? Numbers.exact(number.doubleValue()) : value.toString();
  }

  static String joined(List<String> parts, String between) {
    if (parts.stream().mapToLong(part -> part.length() + 1L).sum() > LONGEST_TEXT) {
      throw new FormulaException("a text can have at most 10,000 characters");
    }
    return String.join(between, parts);
  }
}
