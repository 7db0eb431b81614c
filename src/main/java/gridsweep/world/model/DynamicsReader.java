package gridsweep.world.model;

import gridsweep.command.Numbers;
import gridsweep.formula.Formula;
import gridsweep.formula.FormulaException;
import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.table.Numerals;
import gridsweep.table.TomlTable;
import gridsweep.table.TomlValue;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.Actions;
import gridsweep.world.model.DeclaredAction.DeclaredOutcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the {@code [states]} and the {@code start} of a model file. */
final class DynamicsReader {
  private static final String EXAMPLE = "[[0.9, \"next\", 1], [0.1, \"other\", 0]]";
  private static final double START_ROUNDING = 0.002;

  private final TomlTable file;
  private final Set<String> states = new LinkedHashSet<>();
  private final List<DeclaredAction> actions = new ArrayList<>();
  private final Map<String, Quantity> quantities = new HashMap<>();

  DynamicsReader(TomlTable file) {
    this.file = file;
  }

  Dynamics read(Limits limits, boolean normalize) {
    if (!file.isTable("states")) {
      throw file.error(
          "states", "give each state a table, such as [states.high], with go = " + EXAMPLE);
    }
    TomlTable table = file.table("states");
    Limits.check(file.source(), table.keys().size(), limits.states(), "states");
    table.keys().forEach(key -> declare(table, key, states));
    table.keys().forEach(key -> readState(table, key));
    if (actions.isEmpty()) {
      throw file.error("states", "no state has an action, such as go = " + EXAMPLE);
    }
    return new Dynamics(
        file.source(), List.copyOf(states), List.copyOf(actions), starts(), normalize);
  }

  private static String declare(TomlTable table, String key, Set<String> declared) {
    String name = PlainText.tidy(key);
    if (name.isEmpty() || name.length() > Limits.NAME_LENGTH) {
      throw table.error(key, "a name must have from 1 to 1,000 characters");
    }
    if (!declared.add(name)) {
      throw table.error(key, PlainText.quote(name) + " is declared twice");
    }
    return name;
  }

  private void readState(TomlTable table, String key) {
    String state = PlainText.tidy(key);
    if (table.isTable(key)) {
      TomlTable own = table.table(key);
      Set<String> names = new HashSet<>();
      own.keys()
          .forEach(action -> readAction(state, declare(own, action, names), own.value(action)));
    } else if (!table.value(key).items().isEmpty()) {
      readAction(state, Actions.ONLY_ACTION, table.value(key));
    }
  }

  private void readAction(String state, String name, TomlValue value) {
    List<TomlValue> items = value.items();
    boolean nested = !items.isEmpty() && items.get(0).isList();
    if (!nested && items.size() < 3) {
      throw error(
          value,
          ModelFileReader.KEYS.contains(name) || ModelFileReader.KEYS.contains(state)
              ? String.join(", ", ModelFileReader.KEYS.subList(0, 5))
                  + " go above the first [table]"
              : PlainText.quote(name)
                  + " needs a list of outcomes, such as "
                  + EXAMPLE
                  + "; a terminal state has an empty table");
    }
    List<DeclaredOutcome> outcomes =
        (nested ? items : List.of(value)).stream().map(this::outcome).toList();
    actions.add(new DeclaredAction(state, name, value.line(), outcomes));
  }

  private DeclaredOutcome outcome(TomlValue value) {
    List<TomlValue> parts = value.items();
    if (parts.size() != 3 && !(parts.size() == 4 && parts.get(3).content() instanceof Boolean)) {
      throw error(value, "an outcome is [probability, next, reward], as in [0.5, \"high\", 3]");
    }
    if (states.contains(parts.get(0).content())
        && parts.get(1).content() instanceof Number number
        && !states.contains(number.toString())) {
      throw error(value, "the probability comes first: an outcome is [probability, next, reward]");
    }
    return new DeclaredOutcome(
        quantity(parts.get(0)),
        state(parts.get(1)),
        quantity(parts.get(2)),
        parts.size() == 4 && parts.get(3).content().equals(true),
        value.line());
  }

  private Quantity quantity(TomlValue value) {
    if (!(value.content() instanceof Number || value.content() instanceof String)) {
      throw error(value, "expected a number or a formula in quotes, not " + value.shown());
    }
    try {
      return quantities.computeIfAbsent(
          value.content().toString(),
          text -> {
            Double number =
                value.content() instanceof Number plain
                    ? plain.doubleValue()
                    : Numerals.parse(text);
            return value.content() instanceof String && number.isNaN()
                ? new Quantity(text, Formula.parse(text), false)
                : new Quantity(text, scope -> number, true);
          });
    } catch (FormulaException e) {
      throw error(value, String.valueOf(e.getMessage()));
    }
  }

  /** The declared state that a value names. */
  String state(TomlValue value) {
    if (!(value.content() instanceof String || value.content() instanceof Long)) {
      throw error(value, "expected the name of a state, in quotes, not " + value.shown());
    }
    String name = PlainText.tidy(value.content().toString());
    if (!states.contains(name)) {
      throw error(
          value,
          "the state "
              + PlainText.quote(name)
              + " is not declared; "
              + Spelling.nearest(name, states)
                  .map(near -> "did you mean " + PlainText.quote(near) + "? If not, ")
                  .orElse("")
              + "add [states."
              + (name.matches("[\\w-]{1,40}") ? name : PlainText.quote(name))
              + "], which is terminal if it is empty");
    }
    return name;
  }

  private Map<String, Double> starts() {
    Map<String, Double> starts = new LinkedHashMap<>();
    if (file.isTable("start")) {
      TomlTable chances = file.table("start");
      for (String key : chances.keys()) {
        starts.put(state(new TomlValue(key, chances.value(key).line())), chances.number(key));
      }
      double sum = starts.values().stream().mapToDouble(chance -> chance).sum();
      if (starts.values().stream().anyMatch(chance -> chance < 0)) {
        throw file.error("start", "the probability of a start cannot be negative");
      }
      if (Math.abs(sum - 1) > START_ROUNDING) {
        throw file.error(
            "start", "the probabilities of the starts sum to " + Numbers.exact(sum) + ", not 1");
      }
      starts.values().removeIf(chance -> chance == 0);
    } else if (file.has("start")) {
      file.value("start").items().forEach(name -> starts.put(state(name), 1.0));
    }
    Set<String> terminal = new LinkedHashSet<>(starts.keySet());
    actions.forEach(action -> terminal.remove(action.state()));
    if (!terminal.isEmpty()) {
      String shown = PlainText.quote(terminal.iterator().next());
      throw file.error("start", "no episode can start in " + shown + ", which is terminal");
    }
    return starts;
  }

  private BadInputException error(TomlValue value, String problem) {
    return BadInputException.at(file.source(), value.line(), problem);
  }
}
