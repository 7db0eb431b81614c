package gridsweep.check.trace.rule;

import gridsweep.command.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.Supplier;

/**
 * A place where a trace differs from what is right.
 *
 * @param action the action's number, or -1
 * @param subject what is wrong, such as "V(0,1)"
 * @param given a number, or the name of an action or a state
 * @param arithmetic the working of the right answer, in lines
 */
public record Mismatch(
    long line,
    int state,
    int action,
    String subject,
    Object given,
    Object expected,
    Supplier<List<String>> arithmetic) {
  /** Says what is wrong and what is right. */
  public String sentence() {
    boolean alike = shown(given, 6).equals(shown(expected, 6));
    return subject
        + " is "
        + shown(given, alike ? 10 : 6)
        + ", but should be "
        + shown(expected, alike ? 10 : 6)
        + ".";
  }

  static String shown(double number) {
    return shown(number, 6);
  }

  /** Returns a number as a factor or a term, in brackets if it is negative. */
  static String operand(double number) {
    return number < 0 ? "(" + shown(number) + ")" : shown(number);
  }

  private static String shown(Object value, int digits) {
    if (!(value instanceof Double x) || x.isNaN()) {
      return value.toString();
    }
    if (x != 0 && Double.isFinite(x) && Math.abs(Math.log10(Math.abs(x)) - 3) > 8) {
      return Numbers.scientific(x, digits);
    }
    return x.isInfinite()
        ? Numbers.brief(x)
        : Numbers.exact(new BigDecimal(x).round(new MathContext(digits)).doubleValue());
  }
}
