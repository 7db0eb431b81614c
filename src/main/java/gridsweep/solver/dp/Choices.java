package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Ties;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Picks one action in each state from a table of values. */
final class Choices {
  private Choices() {}

  /**
   * Returns a best action for each state; given a policy, the best of its likeliest. Among tied
   * actions it takes one that leads somewhere: at γ = 1 to an end, and from a flat level to a
   * reward.
   */
  static int[] of(Model model, double[] values, @Nullable Policy policy) {
    ActionValues q =
        (s, a) ->
            policy == null || likeliest(model, policy, s, a)
                ? Bellman.q(model, n -> values[n], s, a)
                : Double.NaN;
    int[] actions = new int[values.length];
    BitSet tied = new BitSet();
    boolean flat = false;
    for (int s = 0; s < actions.length; s++) {
      int[] best = Ties.best(model, q, s, 0);
      actions[s] = model.terminal(s) ? -1 : strongest(q, s, best);
      flat |= best.length > 1 && height(model, values, s) == 0;
      for (int a : best) {
        tied.set(model.pair(s, a));
      }
    }
    if (model.gamma() == 1) {
      ActionGraph graph = new ActionGraph(model, (s, a) -> tied.get(model.pair(s, a)));
      graph.steer(graph::ends, actions);
    }
    if (flat) {
      new ActionGraph(model, (s, a) -> tied.get(model.pair(s, a)) && height(model, values, s) == 0)
          .steer(s -> s != Model.END && height(model, values, s) > 0, actions);
    }
    return actions;
  }

  /** Returns how far a value lies above its flat level, or 0 if that may be rounding. */
  private static double height(Model model, double[] values, int state) {
    double level = FlatLevels.nearest(model, state, values[state], 0);
    double height = values[state] - level;
    // A step's discount must show, or the actions tie.
    return Math.abs(height) * (1 - model.gamma()) < 4 * Ties.ROUNDING * Math.abs(level)
        ? 0
        : height;
  }

  /** Returns the first tied action, unless a later one leads by more than the last digits. */
  private static int strongest(ActionValues q, int state, int[] tied) {
    int choice = tied.length == 0 ? 0 : tied[0];
    for (int i = 1; i < tied.length; i++) {
      double held = q.q(state, choice);
      choice = q.q(state, tied[i]) > held + 4 * Math.ulp(held) ? tied[i] : choice;
    }
    return choice;
  }

  static boolean likeliest(Model model, Policy policy, int state, int action) {
    for (int a = 0; a < model.actions(state); a++) {
      if (policy.probability(state, a) > policy.probability(state, action)) {
        return false;
      }
    }
    return true;
  }
}
