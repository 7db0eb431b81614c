package gridsweep.formula;

import java.util.List;
import java.util.Set;

/** What the signs between two formulas do. */
final class Operators {
  /** From the loosest to the tightest. */
  static final List<Set<String>> LEVELS =
      List.of(
          Set.of("or"),
          Set.of("and"),
          Set.of("==", "!=", "<", "<=", ">", ">=", "in"),
          Set.of("+", "-"),
          Set.of("*", "/"));

  /** The level that {@code not} applies to. */
  static final int COMPARISON = 2;

  private Operators() {}

  static Formula join(String sign, Formula left, Formula right) {
    return switch (sign) {
      case "or" ->
          scope -> Values.of(Values.holds(left.value(scope)) || Values.holds(right.value(scope)));
      case "and" ->
          scope -> Values.of(Values.holds(left.value(scope)) && Values.holds(right.value(scope)));
      default -> scope -> Values.of(apply(sign, left.value(scope), right.value(scope)));
    };
  }

  private static Object apply(String sign, Object left, Object right) {
    if (sign.equals("+") && (left instanceof String || right instanceof String)) {
      return Values.joined(List.of(Values.exact(left), Values.exact(right)), "");
    }
    return switch (sign) {
      case "==" -> Values.same(left, right);
      case "!=" -> !Values.same(left, right);
      case "in" -> Values.among(left, right);
      default -> onNumbers(sign, Values.number(left), Values.number(right));
    };
  }

  private static Object onNumbers(String sign, double left, double right) {
    return switch (sign) {
      case "+" -> left + right;
      case "-" -> left - right;
      case "*" -> left * right;
      case "/" -> left / right;
      case "^" -> Math.pow(left, right);
      case "<" -> left < right && !Values.same(left, right);
      case ">" -> left > right && !Values.same(left, right);
      case "<=" -> left < right || Values.same(left, right);
      default -> left > right || Values.same(left, right);
    };
  }
}
