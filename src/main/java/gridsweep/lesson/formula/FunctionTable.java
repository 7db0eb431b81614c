package gridsweep.lesson.formula;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Words with their meanings. Each is entered as the manual writes it, such as {@code q(s, a)}. */
public final class FunctionTable {
  private record Word(String usage, int arguments, Function<Call, Object> meaning) {}

  private final Map<String, Word> words = new LinkedHashMap<>();

  public FunctionTable add(String usage, Function<Call, Object> meaning) {
    int open = usage.indexOf('(');
    int arguments = open < 0 ? 0 : usage.split(",", -1).length;
    words.put(open < 0 ? usage : usage.substring(0, open), new Word(usage, arguments, meaning));
    return this;
  }

  public List<String> usages() {
    return words.values().stream().map(Word::usage).toList();
  }

  Set<String> names() {
    return words.keySet();
  }

  Optional<Object> apply(Call call) {
    Word word = words.get(call.name());
    if (word != null && word.arguments() != call.arguments().size()) {
      String advice = word.usage().matches(".*\\(s\\b.*") ? ", with a cell in quotes: '0,2'" : "";
      throw new FormulaException(call.name() + " is written " + word.usage() + advice);
    }
    return word == null ? Optional.empty() : Optional.of(Values.of(word.meaning().apply(call)));
  }
}
