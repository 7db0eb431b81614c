package gridsweep.solver.exact.graph;

import gridsweep.solver.Model;
import java.util.BitSet;

/** Questions about what actions pay. */
public final class Rewards {
  private Rewards() {}

  /** Tells whether every outcome pays exactly 0. */
  public static boolean free(Model model, int state, int action) {
    return model.expectedReward(state, action) == 0 && !mayGain(model, state, action);
  }

  /** Tells whether some outcome pays more than 0. */
  public static boolean mayGain(Model model, int state, int action) {
    for (int o = 0; o < model.outcomes(state, action); o++) {
      if (model.reward(state, action, o) > 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns the highest mean reward of a state's actions, or 0 for a terminal state. */
  public static double best(Model model, int state) {
    double best = model.terminal(state) ? 0 : Double.NEGATIVE_INFINITY;
    for (int a = 0; a < model.actions(state); a++) {
      double reward = model.expectedReward(state, a);
      best = reward > best ? reward : best;
    }
    return best;
  }

  /** Tells whether any action passes a test that depends on the state's shape alone. */
  public static boolean anyAction(Model model, ActionGraph.Filter test) {
    BitSet seen = new BitSet();
    for (int s = 0; s < model.states(); s++) {
      if (!seen.get(model.shape(s))) {
        seen.set(model.shape(s));
        for (int a = 0; a < model.actions(s); a++) {
          if (test.accepts(s, a)) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
