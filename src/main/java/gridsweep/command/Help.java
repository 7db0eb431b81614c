package gridsweep.command;

import gridsweep.command.Command.Binding;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The command table in words. */
public final class Help {
  private static final Pattern BETWEEN_ARROWS = Pattern.compile("(?<=[←↑↓→]) (?=[←↑↓→])");
  private static final Pattern SHIFTED_ARROWS =
      Pattern.compile("Shift-Left Shift-(Up|Down) Shift-(Up|Down) Shift-Right");
  private static final Map<String, String> ARROWS =
      Map.of("Left", "←", "Up", "↑", "Down", "↓", "Right", "→");

  private Help() {}

  /** Returns keys as the footer, help and the manual write them: {@code ←↑↓→ h j k l}. */
  public static String keys(List<Binding> bindings) {
    String spaced =
        bindings.stream()
            .map(each -> ARROWS.getOrDefault(each.key(), each.key()))
            .collect(Collectors.joining(" "));
    return SHIFTED_ARROWS
        .matcher(BETWEEN_ARROWS.matcher(spaced).replaceAll(""))
        .replaceAll("Shift-←↑↓→");
  }

  /** Returns the keys in short: only the first of those that do the same, and digits as a range. */
  public static String mainKeys(List<Binding> bindings) {
    Set<String> lines = new HashSet<>();
    return keys(bindings.stream().filter(each -> lines.add(each.line())).toList())
        .replaceAll("(\\d)(?: \\d){2,} (\\d)", "$1-$2")
        .replace("H J K L", "HJKL")
        .replace("Shift-←↑↓→", "Shift-→")
        .replace("Backspace", "Bksp");
  }

  /** Returns a line for each command that works now. */
  public static String overview(CommandTable table) {
    List<Command> rows = table.available();
    int width = rows.stream().mapToInt(row -> row.usage().length()).max().orElse(0) + 2;
    return rows.stream()
        .map(row -> StringUtils.rightPad(row.usage(), width) + row.summary())
        .collect(Collectors.joining("\n"));
  }

  /** Returns the help of the command that the next argument names. */
  public static String topic(CommandTable table, Arguments arguments) {
    Command row = arguments.choice(table.available(), Command::name);
    String choices = String.join(", ", row.completions().get());
    return row.usage() + ": " + row.summary() + (choices.isEmpty() ? "" : "\nChoices: " + choices);
  }
}
