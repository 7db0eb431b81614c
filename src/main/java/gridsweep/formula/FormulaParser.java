package gridsweep.formula;

import gridsweep.text.PlainText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a formula by recursive descent. */
final class FormulaParser {
  private static final int LONGEST = 1000;
  private static final int DEEPEST = 40;
  private static final String NUMBER = "(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?";
  private static final String NAME = "[\\p{L}_][\\p{L}\\w]*";
  private static final Pattern TOKEN =
      Pattern.compile(NUMBER + "|" + NAME + "|'[^']*'|[=!<>]=|\\S");

  private final String text;
  private final Deque<String> tokens = new ArrayDeque<>();
  private int depth;

  FormulaParser(String text) {
    if (text.length() > LONGEST) {
      throw new FormulaException("a formula can have at most 1,000 characters");
    }
    this.text = text;
    TOKEN
        .matcher(text.replace('−', '-').replace('–', '-').replace('×', '*').replace('·', '*'))
        .results()
        .forEach(token -> tokens.add(token.group()));
  }

  Formula whole() {
    Formula formula = binary(0);
    if (!tokens.isEmpty()) {
      throw expected("the end");
    }
    return formula;
  }

  private Formula binary(int level) {
    if (level == Operators.LEVELS.size()) {
      return signed();
    }
    if (level == Operators.COMPARISON && take("not")) {
      Formula denied = binary(level);
      return scope -> Values.of(!Values.holds(denied.value(scope)));
    }
    Formula left = binary(level + 1);
    while (Operators.LEVELS.get(level).contains(next())) {
      left = Operators.join(tokens.remove(), left, binary(level + 1));
    }
    return left;
  }

  private Formula signed() {
    if (++depth > DEEPEST) {
      throw new FormulaException("a formula can be nested at most " + DEEPEST + " deep");
    }
    Formula formula = take("-") ? Operators.join("-", scope -> 0.0, signed()) : atom();
    formula = take("^") ? Operators.join("^", formula, signed()) : formula;
    depth--;
    return formula;
  }

  private Formula atom() {
    if (take("(")) {
      Formula inner = binary(0);
      require(")");
      return inner;
    }
    if (take("[")) {
      return list();
    }
    if (next().matches(NUMBER)) {
      Double number = Double.valueOf(tokens.remove());
      return scope -> number;
    }
    if (next().length() > 1 && next().startsWith("'")) {
      String quoted = tokens.remove().replace("'", "");
      return scope -> quoted;
    }
    String name = name("a number, a name or a 'text'");
    List<Formula> arguments = take("(") ? rest(binary(0), ")") : List.of();
    return scope -> scope.call(name, arguments);
  }

  private Formula list() {
    Formula first = binary(0);
    if (!take("for")) {
      List<Formula> items = rest(first, "]");
      return scope -> items.stream().flatMap(item -> flat(item, scope)).toList();
    }
    String name = name("a name");
    require("in");
    Formula source = binary(0);
    Formula test = take("if") ? binary(0) : scope -> 1.0;
    require("]");
    return scope ->
        flat(source, scope)
            .map(item -> scope.with(name, item))
            .filter(inner -> Values.holds(test.value(inner)))
            .flatMap(inner -> flat(first, inner))
            .toList();
  }

  /** Lists do not nest: one inside another adds its items. */
  private static Stream<Object> flat(Formula formula, Scope scope) {
    List<?> items = Values.list(formula.value(scope));
    scope.spend(items.size());
    return items.stream().map(Values::of);
  }

  private List<Formula> rest(Formula first, String closing) {
    List<Formula> items = new ArrayList<>(List.of(first));
    while (take(",")) {
      items.add(binary(0));
    }
    require(closing);
    return items;
  }

  private String name(String wanted) {
    if (!next().matches(NAME)) {
      throw expected(wanted);
    }
    return tokens.remove();
  }

  private String next() {
    return tokens.isEmpty() ? "" : tokens.getFirst();
  }

  private boolean take(String token) {
    return next().equals(token) && tokens.remove(token);
  }

  private void require(String token) {
    if (!take(token)) {
      throw expected(PlainText.quote(token));
    }
  }

  private FormulaException expected(String wanted) {
    String found = tokens.isEmpty() ? "the end" : PlainText.quote(next());
    return new FormulaException(
        "expected "
            + wanted
            + " but found "
            + found
            + " in "
            + PlainText.quote(text)
            + (next().equals("=") ? "; compare with ==" : ""));
  }
}
