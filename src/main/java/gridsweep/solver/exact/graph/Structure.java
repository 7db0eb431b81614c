package gridsweep.solver.exact.graph;

import gridsweep.solver.Model;
import java.util.stream.IntStream;

/** Quick looks at a model's graph, from which a method is chosen. No proof depends on them. */
public final class Structure {
  /** Up to this many successors, it pays to copy a state by its {@link #counterpart}s. */
  public static final int FEW_SUCCESSORS = 16;

  private static final int MANY_STATES = 1000;
  private static final int LONG_WALK = 30;
  private static final int SAMPLES = 32;
  private static final int BAND = 4;
  private static final double EVEN = 0.05;

  private Structure() {}

  public static int mostActions(Model model) {
    int most = 0;
    for (int s = 0; s < model.states(); s++) {
      most = Math.max(most, model.actions(s));
    }
    return most;
  }

  /** Returns the non-terminal states in ascending order. */
  public static int[] acting(Model model) {
    int[] states = new int[model.nonTerminalStates()];
    for (int s = 0, found = 0; found < states.length; s++) {
      states[found] = s;
      found += model.terminal(s) ? 0 : 1;
    }
    return states;
  }

  /** Tells whether so many steps from a state reach many states. */
  public static boolean spreads(Model model, int steps) {
    return reaches(model, SAMPLES / 2, steps, Math.min(MANY_STATES, model.states() / 2 + 1));
  }

  /** Tells whether the states lie along a line, so that their factors hardly fill up. */
  public static boolean narrow(Model model) {
    // One state alone might be walled in.
    return IntStream.of(SAMPLES / 2, SAMPLES / 4, 3 * SAMPLES / 4)
        .noneMatch(from -> reaches(model, from, LONG_WALK, 8 * LONG_WALK));
  }

  /** Tells whether moves lead only to states with nearly the same number, as in a queue. */
  public static boolean banded(Model model) {
    for (int i = 0; i < SAMPLES; i++) {
      int s = sample(model, i);
      for (int slot = 0; slot < model.successors(s); slot++) {
        int next = model.successor(s, slot);
        if (!model.ends(next) && Math.abs(next - s) > BAND) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean reaches(Model model, int from, int steps, int many) {
    BreadthFirstSearch search = new BreadthFirstSearch(model.states(), many);
    search.add(sample(model, from));
    while (search.hasNext() && search.size() <= many) {
      int s = search.next();
      for (int slot = 0; search.depth() < steps && slot < model.successors(s); slot++) {
        if (model.successor(s, slot) != Model.END) {
          search.add(model.successor(s, slot));
        }
      }
    }
    return search.size() > many;
  }

  /** Returns the share of some moves that a single move can undo. */
  public static double twoWayShare(Model model) {
    int undone = 0;
    for (int i = 0; i < SAMPLES; i++) {
      int s = sample(model, i);
      int next = model.terminal(s) ? Model.END : model.successor(s, i % model.successors(s));
      undone += next != s && next != Model.END && slot(model, next, s) >= 0 ? 1 : 0;
    }
    return (double) undone / SAMPLES;
  }

  /**
   * Tells whether most moves lead to states with higher numbers. Short moves count most. If moves
   * go both ways alike, it tells whether the best rewards lie that way.
   */
  public static boolean leadsUpwards(Model model) {
    double balance = 0;
    double total = 0;
    double pull = 0;
    for (int i = 0; i < SAMPLES; i++) {
      int s = sample(model, i);
      int width = model.successors(s);
      for (int slot = 0; slot < width; slot++) {
        int next = model.successor(s, slot);
        double move = next == s || model.ends(next) ? 0 : 1.0 / (next - s);
        balance += move;
        total += Math.abs(move);
      }
      pull += (i < SAMPLES / 2 ? -1 : 1) * Rewards.best(model, s);
    }
    return (Math.abs(balance) > EVEN * total || pull == 0) ? balance >= 0 : pull > 0;
  }

  /** Tells whether some outcome of any of a state's actions ends the episode. */
  public static boolean mayEnd(Model model, int s) {
    boolean terminals = model.nonTerminalStates() < model.states();
    for (int slot = model.successors(s) - 1; slot >= 0; slot--) {
      int next = model.successor(s, slot);
      if (next == Model.END || (terminals && model.terminal(next))) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether some outcome of an action ends the episode. */
  public static boolean mayEnd(Model model, int s, int a) {
    return IntStream.range(0, model.outcomes(s, a)).anyMatch(o -> model.ends(model.next(s, a, o)));
  }

  /** Tells whether an action's only outcome is to stay put. */
  public static boolean waits(Model model, int s, int a) {
    return model.outcomes(s, a) == 1 && model.next(s, a, 0) == s;
  }

  /** Returns the place of a next state among a state's successors, or -1. */
  public static int slot(Model model, int s, int next) {
    int slot = model.successors(s) - 1;
    while (slot >= 0 && model.successor(s, slot) != next) {
      slot--;
    }
    return slot;
  }

  /** Returns the successor of a state in the slot where one of the same shape has another. */
  public static int counterpart(Model model, int next, int earlier, int state) {
    return model.successor(state, slot(model, earlier, next));
  }

  /** Returns one of some evenly spaced states, which is not terminal unless all before it are. */
  private static int sample(Model model, int index) {
    int s = (int) ((2L * index + 1) * model.states() / (2 * SAMPLES));
    while (s > 0 && model.terminal(s)) {
      s--;
    }
    return s;
  }
}
