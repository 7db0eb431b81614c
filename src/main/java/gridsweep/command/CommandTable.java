package gridsweep.command;

import gridsweep.command.Command.Binding;
import gridsweep.text.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Commands in order of precedence: the first available row with a name, or with a key, has it. */
public record CommandTable(List<Command> rows) {

  private static final Pattern SPACES = Pattern.compile("\\s+");

  public CommandTable(Command... rows) {
    this(List.of(rows));
  }

  /** Returns this table, with the other one's rows behind its own. */
  public CommandTable over(CommandTable other) {
    List<Command> all = new ArrayList<>(rows);
    all.addAll(other.rows);
    return new CommandTable(Collections.unmodifiableList(all));
  }

  /** Runs a line, and returns what to tell the user. A blank line or a # comment does nothing. */
  public String execute(String line) {
    String name = nameIn(line);
    if (name.isEmpty() || name.startsWith("#")) {
      return "";
    }
    Command command = find(name).orElseThrow(() -> unknown(name));
    String[] parts = split(line);
    return command.action().run(new Arguments(command, parts.length > 1 ? parts[1] : ""));
  }

  /** Tells whether some row, available or not, has the line's command. */
  public boolean knows(String line) {
    String name = nameIn(line);
    return rows.stream().anyMatch(row -> row.name().equals(name));
  }

  public Optional<Command> find(String name) {
    return rows.stream()
        .filter(row -> row.name().equals(name) && row.available().getAsBoolean())
        .findFirst();
  }

  /** Returns the rows that work now, each with only the keys that still reach it. */
  public List<Command> available() {
    Set<String> names = new HashSet<>();
    Set<String> keys = new HashSet<>();
    List<Command> found = new ArrayList<>();
    for (Command row : rows) {
      if (row.available().getAsBoolean() && names.add(row.name())) {
        List<Binding> own = new ArrayList<>(row.bindings());
        found.add(own.removeIf(each -> !keys.add(each.key())) ? row.withKeys(own) : row);
      }
    }
    return found;
  }

  /** Returns the keys that work now. */
  public List<Binding> bindings() {
    List<Binding> all = new ArrayList<>();
    available().forEach(row -> all.addAll(row.bindings()));
    return all;
  }

  /** Returns the line that a key runs. */
  public Optional<String> lineFor(String key) {
    return bindings().stream().filter(each -> each.key().equals(key)).map(Binding::line).findAny();
  }

  /** Returns the words that could stand in place of the last, unfinished one. */
  public List<String> complete(String typed) {
    String text = typed.stripLeading();
    int space = text.lastIndexOf(' ');
    Stream<String> words =
        space < 0
            ? available().stream().map(Command::name)
            : find(nameIn(text)).stream().flatMap(row -> row.completions().get().stream());
    return words.filter(word -> word.startsWith(text.substring(space + 1))).sorted().toList();
  }

  /** Returns a line's first word, which names its command. */
  public static String nameIn(String line) {
    return split(line)[0].toLowerCase(Locale.ROOT);
  }

  /**
   * Returns a line without the word {@code force} before its arguments, however that is written.
   */
  public static String unforced(String line) {
    String[] parts = split(line);
    Stream<String> words =
        Arguments.words(parts.length > 1 ? parts[1] : "").stream()
            .dropWhile("force"::equalsIgnoreCase);
    return Stream.concat(Stream.of(parts[0]), words.map(Arguments::quote))
        .collect(Collectors.joining(" "));
  }

  private static String[] split(String line) {
    String text = line.strip();
    return SPACES.split(text.startsWith(":") ? text.substring(1).strip() : text, 2);
  }

  private CommandException unknown(String name) {
    if (knows(name)) {
      return new CommandException("\"" + name + "\" does not apply here; help lists what does.");
    }
    String advice =
        Spelling.nearest(name, available().stream().map(Command::name).toList())
            .map(nearest -> "Did you mean " + nearest + "?")
            .orElse("Try help.");
    return new CommandException("There is no command \"" + name + "\". " + advice);
  }
}
