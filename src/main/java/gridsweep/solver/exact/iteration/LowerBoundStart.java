package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Rewards;
import gridsweep.solver.exact.graph.Structure;

/**
 * A starting value that lies below every true value. From below, a path to the goal looks best as
 * soon as it is found. From above, every other path must be ruled out first.
 */
final class LowerBoundStart {
  private static final int SAMPLES = 100;

  private final Model model;
  private final double[] bestReward;
  private final boolean[] mayEnd;
  private final double value;

  LowerBoundStart(Model model) {
    this.model = model;
    bestReward = new double[model.shapes()];
    mayEnd = new boolean[model.states()];
    boolean[] known = new boolean[model.shapes()];
    double lowest = Double.POSITIVE_INFINITY;
    for (int s = 0; s < model.states(); s++) {
      if (model.terminal(s)) {
        continue;
      }
      int shape = model.shape(s);
      mayEnd[s] = Structure.mayEnd(model, s);
      if (mayEnd[s]) {
        lowest = Math.min(lowest, bestForEver(s));
      } else if (!known[shape]) {
        known[shape] = true;
        bestReward[shape] = Rewards.best(model, s);
        lowest = Math.min(lowest, bestForEver(s));
      }
    }
    // At γ = 1 no constant is a sure lower bound. Any start converges, and this one is usually low.
    double walk = -4 * model.largestReward() * model.nonTerminalStates();
    value = lowest == Double.POSITIVE_INFINITY ? 0 : Math.max(lowest, walk);
  }

  double value() {
    return value;
  }

  /** Tells whether the first backup of a non-terminal state raises it. */
  boolean rises(int s) {
    double reachable = mayEnd[s] ? bestForEver(s) : forEver(bestReward[model.shape(s)], 0);
    return reachable - value > 1e-9 * Math.abs(value) && (mayEnd[s] || model.gamma() < 1);
  }

  /** Tells whether over a tenth of the values rise at once, by a look at some of the states. */
  boolean manyRise() {
    int balance = 0;
    for (int s = 0; s < mayEnd.length; s += 1 + mayEnd.length / SAMPLES) {
      balance += model.terminal(s) ? 0 : rises(s) ? 9 : -1;
    }
    return balance > 0;
  }

  /** Returns the highest constant that a backup of the state does not lower. */
  private double bestForEver(int s) {
    double best = Double.NEGATIVE_INFINITY;
    for (int a = 0; a < model.actions(s); a++) {
      double ending = 0;
      for (int o = 0; mayEnd[s] && o < model.outcomes(s, a); o++) {
        ending += model.ends(model.next(s, a, o)) ? model.probability(s, a, o) : 0;
      }
      best = Math.max(best, forEver(model.expectedReward(s, a), ending));
    }
    return best;
  }

  private double forEver(double reward, double ending) {
    return reward == 0 ? 0 : reward / (1 - model.gamma() + model.gamma() * ending);
  }
}
