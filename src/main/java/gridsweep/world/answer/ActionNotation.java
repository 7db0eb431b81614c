package gridsweep.world.answer;

import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.Actions;
import gridsweep.world.Names;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ways in which learners write actions: names, initials, arrows and numbers.
 *
 * @param numbering the action that each number stands for; empty if numbers are the actions' names
 * @param byPosition whether a row's numbers follow the state's actions, even if those are numbered
 * @param first the number of the first action
 */
public record ActionNotation(Model model, List<String> numbering, boolean byPosition, int first) {
  /** The numberings in common use, with FrozenLake's first and CliffWalking's second. */
  private static final List<List<String>> NUMBERINGS =
      List.of(
          List.of("left", "down", "right", "up"),
          List.of("up", "right", "down", "left"),
          List.of("up", "down", "left", "right"),
          List.of("left", "right", "up", "down"),
          List.of("left", "up", "right", "down"),
          List.of("stick", "hit"),
          List.of("hit", "stick"));

  /** The signs for up, right, down and left, in the order of {@link Direction}. */
  private static final List<String> SIGNS = List.of("u^n⬆▲", "r>e➡▶", "dvs⬇▼", "l<w⬅◀");

  private static final List<String> COMPASS = List.of("north", "east", "south", "west");
  private static final Set<String> TERRAIN =
      Set.of("nan", "none", "null", "wall", "goal", "hole", "end", "exit", "cliff", "terminal");
  private static final Pattern INDEX = Pattern.compile("\\d{1,9}");
  private static final Pattern PLACEHOLDER = Pattern.compile("(?i)[-_.·?*]?|nan|none|null");

  /** Returns the notation in which 0, 1, 2 … stand for these actions. */
  public static ActionNotation numbering(Model model, List<String> actions) {
    return new ActionNotation(model, actions, false, 0);
  }

  /** Returns the common numberings of the model's actions, or else the one by their own names. */
  public static List<ActionNotation> usualOrders(Model model) {
    int state = firstChoice(model);
    List<ActionNotation> candidates =
        NUMBERINGS.stream()
            .filter(names -> names.stream().allMatch(name -> model.action(state, name) >= 0))
            .map(names -> numbering(model, names))
            .toList();
    return candidates.isEmpty() ? List.of(numbering(model, List.of())) : candidates;
  }

  /** Returns the notation that counts the same actions from 1, as R and MATLAB do. */
  ActionNotation fromOne() {
    return new ActionNotation(model, numbering, byPosition, 1);
  }

  /** Returns every order of the columns of a q table, whose numbers show which one is meant. */
  public static List<ActionNotation> everyOrder(Model model) {
    List<ActionNotation> orders = new ArrayList<>(usualOrders(model));
    List<String> names = orders.get(0).numbering();
    if (names.isEmpty()) {
      orders.add(new ActionNotation(model, names, true, 0));
    } else {
      permutations(names).map(order -> numbering(model, order)).forEach(orders::add);
    }
    return orders.stream().distinct().toList();
  }

  private static Stream<List<String>> permutations(List<String> names) {
    return names.size() == 1
        ? Stream.of(names)
        : names.stream()
            .flatMap(
                first ->
                    permutations(names.stream().filter(name -> !name.equals(first)).toList())
                        .map(rest -> Stream.concat(Stream.of(first), rest.stream()).toList()));
  }

  /** Returns a test for the words that stand for one action or several, in some state. */
  static Predicate<String> actionWords(Model model) {
    Set<String> names = new HashSet<>();
    oneOfEachShape(model)
        .forEach(
            state -> {
              for (int action = 0; action < model.actions(state); action++) {
                names.add(model.actionName(state, action).toLowerCase(Locale.ROOT));
              }
            });
    boolean moves = names.stream().anyMatch(name -> Direction.named(name).isPresent());
    if (names.contains("hit")) {
      names.addAll(List.of("h", "s", "stand", "stay"));
    }
    return word ->
        Arrays.stream(word.toLowerCase(Locale.ROOT).split("[|/]", -1))
            .allMatch(
                part ->
                    names.contains(part)
                        || INDEX.matcher(part).matches()
                        || (moves && !directions(part).isEmpty()));
  }

  /** Refuses a numbering that repeats an action, or names one that no state has. */
  public static void requireValid(Model model, List<String> numbering) {
    for (String name : numbering) {
      if (IntStream.range(0, model.states()).allMatch(s -> Names.action(model, s, name) < 0)) {
        throw new BadInputException(
            "--actions: "
                + Spelling.unknown("action", name, Actions.names(model, firstChoice(model))));
      }
      if (Collections.frequency(numbering, name) > 1) {
        throw new BadInputException("--actions: " + PlainText.quote(name) + " is given twice");
      }
    }
  }

  private static int firstChoice(Model model) {
    return IntStream.range(0, model.states())
        .filter(s -> model.actions(s) > 1)
        .findFirst()
        .orElse(0);
  }

  /** Tells whether a word only holds a place, where there is no answer. */
  static boolean isPlaceholder(String word) {
    return word.length() <= "none".length() && PLACEHOLDER.matcher(word).matches();
  }

  /** States of one shape have the same actions. */
  private static IntStream oneOfEachShape(Model model) {
    int[] states = new int[model.shapes()];
    for (int state = model.states() - 1; state >= 0; state--) {
      states[model.shape(state)] = state;
    }
    return Arrays.stream(states).sorted().distinct();
  }

  /** Tells a word such as "wall", which a grid has where there is no answer. */
  static boolean namesTerrain(String word) {
    return TERRAIN.contains(word.toLowerCase(Locale.ROOT));
  }

  /** Returns the action that a row's number at this index belongs to, or -1. */
  public int ofColumn(int state, Row row, int index) {
    String name = row.hasNames() ? row.names().get(index) : "" + index;
    // A model may list actions 0, 1, 2 … in any order, but the learner's columns go by number.
    boolean numbered = !numbering.isEmpty() || (!byPosition && isNumbered(state));
    if (!numbered && INDEX.matcher(name).matches()) {
      return Integer.parseInt(name) < model.actions(state) ? Integer.parseInt(name) : -1;
    }
    int[] actions = read(state, name);
    return actions.length == 1 ? actions[0] : -1;
  }

  private boolean isNumbered(int state) {
    return WrittenNumber.is(model.actionName(state, 0));
  }

  /** Says which action each number stands for, unless numbers are the actions' own names. */
  public Optional<String> note() {
    String order =
        IntStream.range(0, numbering.size())
            .mapToObj(i -> (i + first) + " " + numbering.get(i))
            .collect(Collectors.joining(", "));
    return Optional.of("Actions were read as " + order + "; --actions names another order.")
        .filter(note -> !numbering.isEmpty())
        .or(() -> Optional.of("Actions were counted from 1.").filter(note -> first == 1));
  }

  /** Returns the actions that a word stands for, several if it lists ties, and none if unknown. */
  int[] read(int state, String word) {
    boolean named =
        Names.action(model, state, word) >= 0 && (first == 0 || !WrittenNumber.is(word));
    List<String> names = named ? List.of(word) : names(state, word);
    int[] actions = names.stream().mapToInt(name -> Names.action(model, state, name)).toArray();
    return Arrays.stream(actions).anyMatch(action -> action < 0) ? new int[0] : actions;
  }

  private List<String> names(int state, String word) {
    List<String> names = new ArrayList<>();
    for (String part : word.split("[|/]", -1)) {
      String lower = part.strip().toLowerCase(Locale.ROOT);
      WrittenNumber number = WrittenNumber.parse(lower).filter(WrittenNumber::whole).orElse(null);
      if (number != null) {
        int index = (int) number.value() - first;
        List<String> order =
            numbering.isEmpty() && !isNumbered(state) ? Actions.names(model, state) : numbering;
        names.add(index >= 0 && index < order.size() ? order.get(index) : "" + index);
      } else if (numbering.contains("hit")) {
        names.add(
            List.of("s", "stand", "stay").contains(lower)
                ? "stick"
                : lower.equals("h") ? "hit" : lower);
      } else {
        List<String> directions = directions(lower);
        names.addAll(directions.isEmpty() ? List.of(part) : directions);
      }
    }
    return names;
  }

  /** Returns the directions of a word such as "north", "l" or "←↓"; none if it is anything else. */
  private static List<String> directions(String word) {
    if (Direction.named(word).isPresent()) {
      return List.of(word);
    }
    if (COMPASS.contains(word)) {
      return directions(word.substring(0, 1));
    }
    List<String> labels = word.chars().mapToObj(ActionNotation::direction).toList();
    boolean spelled = word.length() > 1 && word.matches(".*[nesw].*");
    return labels.contains("") || spelled ? List.of() : labels;
  }

  private static String direction(int sign) {
    Direction[] directions = Direction.values();
    for (int i = 0; i < directions.length; i++) {
      if ((directions[i].arrow() + (i < SIGNS.size() ? SIGNS.get(i) : "")).indexOf(sign) >= 0) {
        return directions[i].label();
      }
    }
    return "";
  }
}
