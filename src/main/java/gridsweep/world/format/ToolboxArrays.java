package gridsweep.world.format;

import gridsweep.world.Actions;
import java.util.List;
import java.util.stream.IntStream;

/** The toolboxes' P[a][s][s′] with R[s], R[s][a] or R[a][s][s′], or a Markov reward process. */
final class ToolboxArrays {
  /** The orders of P's indices: the toolboxes' in Python, then many courses', then MATLAB's. */
  private enum IndexOrder {
    ACTION_FIRST("[a][s][s′]", 0),
    ACTION_BETWEEN("[s][a][s′]", 1),
    ACTION_LAST("[s][s′][a]", 2),
    NO_ACTION("[s][s′]", -1);

    private final String indices;
    private final int action;

    IndexOrder(String indices, int action) {
      this.indices = indices;
      this.action = action;
    }

    double at(NumberArray array, int s, int a, int next) {
      return switch (this) {
        case ACTION_FIRST -> array.at(a, s, next);
        case ACTION_BETWEEN -> array.at(s, a, next);
        case ACTION_LAST -> array.at(s, next, a);
        case NO_ACTION -> array.at(s, next);
      };
    }
  }

  private final NumberArray p;
  private final NumberArray r;
  private final FileNotes notes;
  private final IndexOrder order;
  private final int states;
  private final int actions;

  ToolboxArrays(NumberArray p, NumberArray r, FileNotes notes) {
    this.p = p;
    this.r = r;
    this.notes = notes;
    order = order(p, notes);
    states = p.shape().get(order == IndexOrder.ACTION_FIRST ? 1 : 0);
    actions = order.action < 0 ? 1 : p.shape().get(order.action);
    if (order.action > 0) {
      notes.add(p + ", and so was read as " + p.name() + order.indices);
    }
    if (!List.of(p.shape(), List.of(states), List.of(states, actions), List.of(actions, states))
        .contains(r.shape())) {
      throw notes.refusal(
          p + ", but " + r + "; the rewards must be R[s], R[s][a] or R" + order.indices);
    }
  }

  private static IndexOrder order(NumberArray p, FileNotes notes) {
    List<Integer> shape = p.shape();
    if (shape.size() == 2 && shape.get(0).equals(shape.get(1))) {
      return IndexOrder.NO_ACTION;
    }
    if (shape.size() == 3 && shape.stream().distinct().count() == 1 && !p.name().equals("P")) {
      throw notes.refusal(
          p
              + ", which could be [a][s][s′] or [s][a][s′]; put it in the first order, and name it P");
    }
    for (int action = 0; action < 3 && shape.size() == 3; action++) {
      if (shape.get((action + 1) % 3).equals(shape.get((action + 2) % 3))) {
        return IndexOrder.values()[action];
      }
    }
    throw notes.refusal(p + ", but P[a][s][s′] needs a square matrix for each action");
  }

  /** Adds the outcomes. A row of zeros is an action that the state does not have. */
  void addTo(TableBuilder into, List<String> givenStates, List<String> givenActions) {
    List<String> stateNames = names(givenStates, states, "states");
    List<String> actionNames =
        order == IndexOrder.NO_ACTION
            ? List.of(Actions.ONLY_ACTION)
            : names(givenActions, actions, "actions");
    int missing = 0;
    stateNames.forEach(name -> into.state(name, true));
    for (int s = 0; s < states; s++) {
      int before = missing;
      for (int a = 0; a < actions; a++) {
        boolean possible = false;
        for (int next = 0; next < states; next++) {
          double chance = order.at(p, s, a, next);
          if (chance != 0) {
            String action = actionNames.get(a);
            into.add(
                stateNames.get(s), action, stateNames.get(next), chance, reward(s, a, next), false);
            possible = true;
          }
        }
        missing += possible ? 0 : 1;
      }
      // In v = R + γPv, a state with no way on is still worth its reward.
      for (int a = 0; missing - before == actions && a < actions; a++) {
        if (!r.shape().equals(p.shape()) && reward(s, a, s) != 0) {
          into.add(stateNames.get(s), actionNames.get(a), "", 1, reward(s, a, s), true);
        }
      }
    }
    if (missing > 0) {
      notes.add(
          "a row of zeros in "
              + p.name()
              + " is an action that the state lacks; episodes end in a state with only such rows");
    }
  }

  private double reward(int s, int a, int next) {
    if (r.shape().equals(p.shape())) {
      return order.at(r, s, a, next);
    }
    if (r.shape().size() == 1) {
      return r.at(s);
    }
    return r.shape().get(0) == states ? r.at(s, a) : r.at(a, s);
  }

  private List<String> names(List<String> given, int count, String what) {
    if (given.isEmpty()) {
      return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
    if (given.size() != count || given.contains("") || given.stream().distinct().count() < count) {
      throw notes.refusal(p + ", so \"" + what + "\" needs " + count + " different names");
    }
    return given;
  }
}
