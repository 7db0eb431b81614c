package gridsweep.solver.exact;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.exact.iteration.Advantage;
import java.util.Arrays;

/**
 * Each action's advantage on a table of {@link FlatLevels}. Within a flat stretch it depends only
 * on the level and the state's shape, so it is worked out once for each.
 */
final class ShapedRewards implements ActionValues {
  private final Model model;
  private final double[] levels;
  private final Advantage onLevels;

  /** For each shape, the level and advantages of the last such state within a flat stretch. */
  private final double[] knownLevel;

  private final double[][] known;
  private int state = -1;
  private double[] advantages = {};

  ShapedRewards(Model model, double[] levels) {
    this.model = model;
    this.levels = levels;
    onLevels = new Advantage(model, levels, 0);
    knownLevel = new double[model.shapes()];
    known = new double[model.shapes()][];
  }

  @Override
  public double q(int s, int action) {
    if (s != state) {
      state = s;
      advantages = of(s);
    }
    return advantages[action];
  }

  /** Returns each state's reward for its first action, and 0 for a terminal state. */
  double[] ofFirstActions() {
    double[] rewards = new double[levels.length];
    Arrays.setAll(rewards, s -> model.terminal(s) ? 0 : q(s, 0));
    return rewards;
  }

  private double[] of(int s) {
    int shape = model.shape(s);
    boolean within = withinStretch(s);
    if (within && known[shape] != null && knownLevel[shape] == levels[s]) {
      return known[shape];
    }
    double[] found = new double[model.actions(s)];
    for (int a = 0; a < found.length; a++) {
      found[a] = FlatLevels.advantage(onLevels, s, a);
    }
    if (within) {
      known[shape] = found;
      knownLevel[shape] = levels[s];
    }
    return found;
  }

  private boolean withinStretch(int s) {
    for (int slot = model.successors(s) - 1; slot >= 0; slot--) {
      int next = model.successor(s, slot);
      if ((next == Model.END ? 0 : levels[next]) != levels[s]) {
        return false;
      }
    }
    return true;
  }
}
