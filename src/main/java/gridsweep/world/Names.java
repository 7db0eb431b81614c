package gridsweep.world;

import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.board.Direction;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds states and actions by their names as people type them. */
public final class Names {
  /** Larger models are not searched for a name in another letter case or spelling. */
  private static final int MOST_SEARCHED = 10_000;

  private Names() {}

  /** The state of this name, also in brackets or in another letter case; or -1. */
  public static int state(Model model, String typed) {
    String name = PlainText.tidy(typed);
    int state = model.state(name);
    if (state < 0 && name.startsWith("(") && name.endsWith(")")) {
      state = model.state(name.substring(1, name.length() - 1).replace(" ", ""));
    }
    return state >= 0 ? state : onlyMatch(name, states(model));
  }

  /** The action of this name, also as an arrow or in another letter case; or -1. */
  public static int action(Model model, int state, String typed) {
    String name = PlainText.tidy(typed);
    for (Direction direction : Direction.values()) {
      name =
          name.equals(direction.arrow()) && model.action(state, name) < 0
              ? direction.label()
              : name;
    }
    int action = model.action(state, name);
    return action >= 0 ? action : onlyMatch(name, Actions.names(model, state));
  }

  /** Says that there is no such state, with a hint. */
  public static String unknownState(Model model, String name) {
    Optional<String> nearest =
        name.chars().anyMatch(Character::isLetter)
            ? Spelling.nearest(name, states(model))
            : Optional.empty();
    String hint =
        nearest
            .map(near -> "did you mean " + PlainText.quote(near) + "?")
            .orElse(
                "the states go from "
                    + PlainText.quote(model.stateName(0))
                    + " to "
                    + PlainText.quote(model.stateName(model.states() - 1)));
    return "unknown state " + PlainText.quote(name) + "; " + hint;
  }

  private static List<String> states(Model model) {
    int searched = model.states() > MOST_SEARCHED ? 0 : model.states();
    return IntStream.range(0, searched).mapToObj(model::stateName).toList();
  }

  private static int onlyMatch(String name, List<String> names) {
    int[] matches =
        IntStream.range(0, names.size()).filter(i -> names.get(i).equalsIgnoreCase(name)).toArray();
    return matches.length == 1 ? matches[0] : -1;
  }
}
