package gridsweep.check;

import gridsweep.check.Sheet.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a line of text for each state. */
final class StatementSheets {
  /** A line such as {@code V(3) = 0.5}, {@code v[0, 1] = 0.5} or {@code State 3: left}. */
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?i)(?:(?:v|pi|π|policy|value)\\*?[(\\[]([^:=]{1,99})[)\\]]|(?:state )?([^:=]{1,99}))"
              + " {0,9}[:=]\\s{0,9}([^\\s\\[{]{1,99})");

  /** A line such as {@code State 3: value = 0.5, action = left}. */
  private static final Pattern LABELLED =
      Pattern.compile(
          "(?im)^(state [^:=\\n]{1,99}):\\h*(?:v|value)\\h*[:=]\\h*(\\S+?)(?:,?\\h+(?:a|(?:best )?action|policy)\\h*[:=]\\h*(\\S+))?\\h*$");

  private StatementSheets() {}

  static Optional<Sheet> read(String text, @Nullable Content wanted) {
    Matcher line = LABELLED.matcher(text);
    if (!line.find()) {
      return statements(text, null);
    }
    return wanted == Content.POLICY && line.group(3) != null
        ? statements(line.replaceAll("$1: $3"), Content.POLICY)
        : statements(line.replaceAll("$1: $2"), Content.VALUES);
  }

  private static Optional<Sheet> statements(String text, @Nullable Content content) {
    List<String> lines = text.lines().map(String::strip).toList();
    List<Row> rows = new ArrayList<>();
    int others = 0;
    for (int i = 0; i < lines.size(); i++) {
      Matcher statement = STATEMENT.matcher(lines.get(i));
      if (statement.matches()) {
        String key = statement.group(statement.group(1) == null ? 2 : 1);
        rows.add(new Row(key.strip(), List.of(statement.group(3)), i + 1));
      } else if (!lines.get(i).isEmpty()) {
        others++;
      }
    }
    return rows.size() > 2 * others ? Optional.of(new Sheet(rows, content)) : Optional.empty();
  }
}
