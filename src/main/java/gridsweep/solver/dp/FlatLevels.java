package gridsweep.solver.dp;

import gridsweep.solver.Model;

/**
 * The levels that values fade towards, far from any goal: r / (1 − γ) where every step pays r, and
 * 0. Each state has its own, so one model can have several.
 */
final class FlatLevels {
  private FlatLevels() {}

  /** Returns the level nearest to a state's value, which may be off by {@code error}. */
  static double nearest(Model model, int state, double value, double error) {
    double nearest = 0;
    // Where the error hides which is nearer, a level that some action pays for comes first.
    double least = Math.max(Math.abs(value), Math.nextUp(error));
    for (int a = 0; model.gamma() < 1 && a < model.actions(state); a++) {
      // Beside a pit that is worth just the level, only single outcomes pay the usual reward.
      for (int o = least > error && error > 0 ? model.outcomes(state, a) : 0; o >= 0; o--) {
        double reward = o == 0 ? model.expectedReward(state, a) : model.reward(state, a, o - 1);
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
  static boolean lackDigits(Model model, double[] values, double error) {
    return leastDistance(model, values) * precision(model) < error;
  }

  /** Returns the relative error in those distances at which actions can be told apart. */
  static double precision(Model model) {
    // A wasted step costs the share 1 − γ of the distance.
    return model.gamma() == 1 ? 1e-4 : Math.max(1e-8, Math.min(1e-4, (1 - model.gamma()) / 100));
  }

  /** Returns an action's advantage q − v on a table of levels: exactly 0 where they are flat. */
  static double advantage(Model model, double[] levels, int state, int action) {
    double here = levels[state];
    double sum = difference(model.expectedReward(state, action), (1 - model.gamma()) * here);
    double size = Math.abs(sum);
    for (int o = model.outcomes(state, action) - 1; o >= 0; o--) {
      int next = model.next(state, action, o);
      double rise = difference(next == Model.END ? 0 : levels[next], here);
      double term = model.gamma() * model.probability(state, action, o) * rise;
      sum += term;
      size += Math.abs(term);
    }
    return Math.abs(sum) < 0x1p-48 * size ? 0 : sum;
  }

  /** Equal rewards, averaged in another order, differ in their last bits. That is no difference. */
  private static double difference(double x, double y) {
    return Math.abs(x - y) < 0x1p-50 * Math.abs(y) ? 0 : x - y;
  }
}
