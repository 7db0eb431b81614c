package gridsweep.formula;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The functions that formulas can call. Each is entered as the manual writes it, such as {@code
 * q(s, a)}.
 */
public final class FunctionTable {
  private record Definition(String usage, int arguments, Function<Call, Object> body) {}

  private final Map<String, Definition> entries = new LinkedHashMap<>();

  public FunctionTable add(String usage, Function<Call, Object> body) {
    int open = usage.indexOf('(');
    int arguments = open < 0 ? 0 : usage.split(",", -1).length;
    entries.put(
        open < 0 ? usage : usage.substring(0, open), new Definition(usage, arguments, body));
    return this;
  }

  public List<String> usages() {
    return entries.values().stream().map(Definition::usage).toList();
  }

  Set<String> names() {
    return entries.keySet();
  }

  Optional<Object> apply(Call call) {
    Definition entry = entries.get(call.name());
    // max(a, b) is short for max([a, b]).
    if (entry != null && entry.usage().endsWith("(list)") && call.arguments().size() > 1) {
      Formula list = scope -> call.arguments().stream().map(each -> each.value(scope)).toList();
      return apply(new Call(call.name(), List.of(list), call.scope()));
    }
    if (entry != null && entry.arguments() != call.arguments().size()) {
      String advice = entry.usage().matches(".*\\(s\\b.*") ? ", with a cell in quotes: '0,2'" : "";
      throw new FormulaException(call.name() + " is written " + entry.usage() + advice);
    }
    return entry == null ? Optional.empty() : Optional.of(Values.of(entry.body().apply(call)));
  }
}
