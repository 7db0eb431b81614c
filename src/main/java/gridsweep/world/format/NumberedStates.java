package gridsweep.world.format;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.world.classic.ListedNames;
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Puts states named {@code 7} or {@code 1,3} in that order, wherever a file happened to list them.
 */
final class NumberedStates {
  private static final Pattern NUMBERS = Pattern.compile("(-?\\d{1,9})(?:,(\\d{1,9}))?");

  private NumberedStates() {}

  static Model sorted(Model model) {
    long[] keys = new long[model.states()];
    boolean ascending = true;
    Matcher name = NUMBERS.matcher("");
    for (int state = 0; state < keys.length; state++) {
      if (!name.reset(model.stateName(state)).matches()) {
        return model;
      }
      keys[state] =
          (Long.parseLong(name.group(1)) << 32)
              + (name.group(2) == null ? 0 : Long.parseLong(name.group(2)));
      ascending &= state == 0 || keys[state - 1] <= keys[state];
    }
    if (ascending) {
      return model;
    }
    Comparator<Integer> byName = Comparator.comparingLong(state -> keys[state]);
    return renumbered(
        model,
        IntStream.range(0, keys.length).boxed().sorted(byName).mapToInt(state -> state).toArray());
  }

  private static Model renumbered(Model model, int[] order) {
    int[] place = new int[order.length];
    for (int i = 0; i < order.length; i++) {
      place[order[i]] = i;
    }
    ModelBuilder copy = new ModelBuilder(order.length);
    for (int state : order) {
      copy.state();
      for (int action = 0; action < model.actions(state); action++) {
        copy.action(model.actionName(state, action));
        for (int o = 0; o < model.outcomes(state, action); o++) {
          int next = model.next(state, action, o);
          copy.outcome(
              next == Model.END ? next : place[next],
              model.probability(state, action, o),
              model.reward(state, action, o));
        }
      }
    }
    return copy.build(
        model.gamma(), new ListedNames(Arrays.stream(order).mapToObj(model::stateName).toList()));
  }
}
