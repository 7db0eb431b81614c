package gridsweep.solver.exact;

import gridsweep.solver.Model;
import gridsweep.solver.exact.iteration.Advantage;

/**
 * The levels that values fade towards, far from any goal: r / (1 − γ) where every step pays r, and
 * 0. Each state has its own, so one model can have several.
 */
public final class FlatLevels {
  /** Equal rewards and levels, summed in another order, may differ by this share. */
  static final double ROUNDING = 0x1p-48;

  private FlatLevels() {}

  /** Returns the level nearest to a state's value, which may be off by {@code error}. */
  static double nearest(Model model, int state, double value, double error) {
    double nearest = 0;
    // If the error hides which level is nearer, one that comes from a reward is preferred to 0.
    double least = Math.max(Math.abs(value), Math.nextUp(error));
    double tried = Double.NaN;
    for (int a = 0, actions = model.gamma() < 1 ? model.actions(state) : 0; a < actions; a++) {
      // Try the mean reward (o = -1). In the refinement, also try each outcome's own: beside a pit
      // that is worth just the level, no action has the usual reward as its mean.
      int outcomes = error > 0 && least > error ? model.outcomes(state, a) : 0;
      for (int o = -1; o < outcomes; o++) {
        double reward = o < 0 ? model.expectedReward(state, a) : model.reward(state, a, o);
        if (reward == tried) {
          continue;
        }
        tried = reward;
        double level = reward / (1 - model.gamma());
        double distance = Math.max(Math.abs(value - level), error);
        if (distance < least || (distance == least && Math.abs(level) < Math.abs(nearest))) {
          nearest = level;
          least = distance;
        }
      }
    }
    return nearest;
  }

  /** Returns the least distance of any non-terminal state's value from its level. */
  static double leastDistance(Model model, double[] values) {
    double least = Double.POSITIVE_INFINITY;
    for (int s = 0; s < values.length && least > 0; s++) {
      if (!model.terminal(s) && !Double.isNaN(values[s])) {
        least = Math.min(least, Math.abs(values[s] - nearest(model, s, values[s], 0)));
      }
    }
    return least;
  }

  /** Tells whether some value lies too near its level to compare its actions at this error. */
  public static boolean lackDigits(Model model, double[] values, double error) {
    return leastDistance(model, values) * precision(model) < error;
  }

  /**
   * Tells whether a value is so tiny, or so near its level, that a double may hide its actions'
   * order.
   */
  public static boolean hidesOrder(Model model, int state, double value) {
    double size = Math.abs(value);
    double distance = Math.abs(value - nearest(model, state, value, 0));
    return size != 0 && !(size > 1e-200 && distance > 1e-3 * size);
  }

  /** Returns the relative error in those distances at which actions can be told apart. */
  static double precision(Model model) {
    // A wasted step costs the share 1 − γ of the distance.
    return model.gamma() == 1 ? 1e-4 : Math.max(1e-8, Math.min(1e-4, (1 - model.gamma()) / 100));
  }

  /** Returns an action's advantage on a table of levels, which is exactly 0 where they are flat. */
  static double advantage(Advantage onLevels, int state, int action) {
    double advantage = onLevels.of(state, action);
    return Math.abs(advantage) < ROUNDING * onLevels.scale(state) ? 0 : advantage;
  }
}
