package gridsweep.check;

import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.Names;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The ways in which learners write actions: names, initials, arrows and numbers.
 *
 * @param numbering the action that each number stands for; empty if numbers are the actions' names
 */
record ActionWords(Model model, List<String> numbering) {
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
  private static final Set<String> OTHER_CELLS =
      Set.of("nan", "none", "null", "wall", "goal", "hole", "end", "exit", "cliff", "hit", "stick");

  /** Returns the numberings that could be meant, if any of the words needs one. */
  static List<ActionWords> candidates(Model model) {
    int state = firstChoice(model);
    List<ActionWords> candidates =
        NUMBERINGS.stream()
            .filter(names -> names.stream().allMatch(name -> model.action(state, name) >= 0))
            .map(names -> new ActionWords(model, names))
            .toList();
    return candidates.isEmpty() ? List.of(new ActionWords(model, List.of())) : candidates;
  }

  /** Refuses a numbering that repeats an action, or names one that no state has. */
  static void check(Model model, List<String> numbering) {
    for (String name : numbering) {
      if (IntStream.range(0, model.states()).allMatch(s -> Names.action(model, s, name) < 0)) {
        throw new BadInputException(
            "--actions: "
                + Spelling.unknown("action", name, Names.actions(model, firstChoice(model))));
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
    return word.matches("(?i)[-_.·?*]?|nan|none|null");
  }

  /** Tells a word that can stand in a grid from a word of a title. */
  static boolean couldBeCell(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return lower.length() == 1
        || Figure.is(word)
        || OTHER_CELLS.contains(lower)
        || Arrays.stream(lower.split("[|/]", -1)).allMatch(part -> !directions(part).isEmpty());
  }

  /** Returns the actions that a word stands for, several if it lists ties, and none if unknown. */
  int[] read(int state, String word) {
    List<String> names = Names.action(model, state, word) >= 0 ? List.of(word) : names(word);
    int[] actions = names.stream().mapToInt(name -> Names.action(model, state, name)).toArray();
    return Arrays.stream(actions).anyMatch(action -> action < 0) ? new int[0] : actions;
  }

  private List<String> names(String word) {
    List<String> names = new ArrayList<>();
    for (String part : word.split("[|/]", -1)) {
      String lower = part.strip().toLowerCase(Locale.ROOT);
      Figure number = Figure.parse(lower).filter(Figure::whole).orElse(null);
      if (number != null) {
        int index = (int) number.value();
        names.add(index >= 0 && index < numbering.size() ? numbering.get(index) : "" + index);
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
    List<String> labels = word.chars().mapToObj(ActionWords::direction).toList();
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
