package gridsweep.world.format;

import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.world.Actions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A model's states and actions as the numbers of a Gymnasium environment, in which an action has
 * one number in all states, and every outcome has a next state.
 */
public final class GymNumbering {
  private static final int MOST_PAIRS = 70_000_000;

  private final Model model;
  private final List<String> actions;
  private final boolean hasEnd;

  /** For each shape of state, the model's action for each number, or -1. */
  private final int[][] actionsByShape;

  /** Numbers the actions in the model's own order. */
  public GymNumbering(Model model) {
    this(model, List.of());
  }

  /** Gives the first numbers to the named actions. */
  public GymNumbering(Model model, List<String> first) {
    this.model = model;
    Map<Integer, Integer> examples = new HashMap<>();
    boolean ends = false;
    for (int s = 0; s < model.states(); s++) {
      examples.putIfAbsent(model.shape(s), s);
      for (int slot = 0; slot < model.successors(s); slot++) {
        ends |= model.successor(s, slot) == Model.END;
      }
    }
    hasEnd = ends;
    // The state with the most actions has them in their natural order. A lone action, such as an
    // exit, needs no number of its own: every number takes it.
    Set<String> names = new LinkedHashSet<>(first);
    List<Integer> states = new ArrayList<>(examples.values());
    states.sort(Comparator.<Integer>comparingInt(s -> -model.actions(s)).thenComparing(s -> s));
    for (int s : states) {
      if (model.actions(s) > 1 || names.isEmpty()) {
        names.addAll(Actions.names(model, s));
      }
    }
    actions = names.isEmpty() ? List.of(Actions.ONLY_ACTION) : List.copyOf(names);
    Limits.check(
        "the table of states and action names",
        (long) states() * actions.size(),
        MOST_PAIRS,
        "entries");
    actionsByShape = new int[model.shapes()][];
    for (int s : states) {
      boolean lone = model.actions(s) == 1 && !names.contains(model.actionName(s, 0));
      actionsByShape[model.shape(s)] =
          actions.stream().mapToInt(name -> lone ? 0 : model.action(s, name)).toArray();
    }
  }

  public Model model() {
    return model;
  }

  /** Returns the number of states. If there is an {@link Model#END}, it is one more, the last. */
  public int states() {
    return model.states() + (hasEnd ? 1 : 0);
  }

  public List<String> actions() {
    return actions;
  }

  /** Returns the number of a model's next state. */
  public int state(int next) {
    return next == Model.END ? model.states() : next;
  }

  public boolean terminal(int state) {
    return state == model.states() || model.terminal(state);
  }

  public String stateName(int state) {
    if (state < model.states()) {
      return model.stateName(state);
    }
    String name = "end";
    while (model.state(name) >= 0) {
      name += "_";
    }
    return name;
  }

  /** Returns the model's action that a number stands for in a state, or -1 if it lacks that one. */
  public int action(int state, int number) {
    return terminal(state) ? -1 : actionsByShape[model.shape(state)][number];
  }

  /** Returns the numbers of the actions that a state has. */
  public int[] available(int state) {
    return IntStream.range(0, actions.size()).filter(a -> action(state, a) >= 0).toArray();
  }
}
