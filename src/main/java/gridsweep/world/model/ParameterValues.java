package gridsweep.world.model;

import gridsweep.command.Numbers;
import gridsweep.formula.FunctionTable;
import gridsweep.formula.MathFunctions;
import gridsweep.formula.Scope;
import gridsweep.formula.Values;
import gridsweep.text.PlainText;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Works out a model file's formulas, each once, for one setting of its parameters. */
final class ParameterValues {
  private static final FunctionTable FUNCTIONS = MathFunctions.functions();

  private final Map<String, Double> values;
  private final IdentityHashMap<Quantity, Double> known = new IdentityHashMap<>();
  private Scope scope = new Scope(FUNCTIONS, "A name must be declared under [parameters].");

  ParameterValues(Map<String, Double> values) {
    this.values = values;
    values.forEach((name, value) -> scope = scope.with(name, value));
  }

  double of(Quantity quantity) {
    return known.computeIfAbsent(quantity, each -> Values.number(each.formula().value(scope)));
  }

  /** Names the parameters that some quantities use, as in " when alpha is 0.7"; or "". */
  String when(List<Quantity> quantities) {
    List<String> used =
        quantities.stream()
            .flatMap(quantity -> List.of(quantity.text().split("(?U)\\W+")).stream())
            .filter(values::containsKey)
            .distinct()
            .map(name -> name + " is " + Numbers.exact(values.getOrDefault(name, 0.0)))
            .toList();
    return used.isEmpty() ? "" : " when " + PlainText.list(used, " and ", 4);
  }
}
