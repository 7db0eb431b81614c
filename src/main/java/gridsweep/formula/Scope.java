package gridsweep.formula;

import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the names in a formula mean: first the file's own, then the functions. */
public final class Scope {
  private static final int MOST_STEPS = 2_000_000;

  private final Map<String, Object> names;
  private final FunctionTable functions;
  private final String advice;
  private final int[] steps;

  public Scope(FunctionTable functions) {
    this(functions, "An action or other text needs 'single quotes'.");
  }

  /** {@code advice} follows the message about an unknown name. */
  public Scope(FunctionTable functions, String advice) {
    this(Map.of(), functions, advice, new int[1]);
  }

  private Scope(Map<String, Object> names, FunctionTable functions, String advice, int[] steps) {
    this.names = names;
    this.functions = functions;
    this.advice = advice;
    this.steps = steps;
  }

  public Scope with(String name, Object value) {
    Map<String, Object> more = new HashMap<>(names);
    more.put(name, Values.of(value));
    return new Scope(more, functions, advice, steps);
  }

  public Scope with(FunctionTable other) {
    return new Scope(names, other, advice, steps);
  }

  /** Returns this scope with a new budget of work, for one formula. */
  public Scope withNewBudget() {
    return new Scope(names, functions, advice, new int[1]);
  }

  /** Counts steps of work, so that no formula runs for ever. */
  public void spend(int count) {
    steps[0] += count;
    if (steps[0] > MOST_STEPS) {
      throw new FormulaException("this takes too much work; use shorter lists");
    }
  }

  Object call(String name, List<Formula> arguments) {
    Object own = arguments.isEmpty() ? names.get(name) : null;
    return own != null
        ? own
        : functions.apply(new Call(name, arguments, this)).orElseThrow(() -> unknown(name));
  }

  private FormulaException unknown(String name) {
    List<String> known =
        Stream.concat(names.keySet().stream().sorted(), functions.names().stream()).toList();
    return new FormulaException(
        "unknown name "
            + PlainText.quote(name)
            + Spelling.nearest(name, known).map(near -> "; did you mean " + near + "?").orElse(".")
            + " "
            + advice);
  }
}
