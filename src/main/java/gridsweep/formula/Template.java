package gridsweep.formula;

import gridsweep.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with formulas in braces. */
public final class Template {
  private static final Pattern SLOT = Pattern.compile("\\{([^{}]*)}");

  private final List<Formula> parts = new ArrayList<>();
  private final List<Formula> formulas = new ArrayList<>();

  public Template(String text) {
    Matcher slot = SLOT.matcher(text);
    int end = 0;
    while (slot.find()) {
      addPlain(text.substring(end, slot.start()));
      Formula formula = Formula.parse(slot.group(1));
      parts.add(formula);
      formulas.add(formula);
      end = slot.end();
    }
    addPlain(text.substring(end));
  }

  private void addPlain(String text) {
    if (text.contains("{") || text.contains("}")) {
      throw new FormulaException("a brace has no partner in " + PlainText.quote(text));
    }
    parts.add(scope -> text);
  }

  /** Returns the values of its formulas, without the text between them. */
  public List<Object> values(Scope scope) {
    return formulas.stream().map(formula -> formula.value(scope)).toList();
  }

  /** Fills it in, writing each value with {@link Values#shown} or {@link Values#exact}. */
  public String fill(Scope scope, Function<Object, String> write) {
    return Values.joined(parts.stream().map(part -> write.apply(part.value(scope))).toList(), "");
  }
}
