package gridsweep.solver.dp;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import java.util.Optional;

/** Policy iteration that solves each policy's linear system, however slowly its chain mixes. */
final class ExactPolicyIteration {
  private ExactPolicyIteration() {}

  /** Improves the sweeps' values from their greedy policy on; tells whether it became stable. */
  static boolean improve(Model model, Wavefront sweeps, long budget, Effort effort) {
    int[] actions = endingGreedy(model, sweeps.values());
    for (long left = budget; left > 0; ) {
      Elimination system = new Elimination(model, actions);
      Optional<double[]> values = system.solve(left);
      left -= system.operations() + 16L * model.pairs();
      effort.spend(values.isPresent() ? model.nonTerminalStates() : 0, system.operations(), 0);
      if (values.isEmpty()) {
        break;
      }
      sweeps.load(values.get());
      if (!makeGreedy(model, values.get(), actions)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the greedy policy, changed where at γ = 1 it would never end. */
  static int[] endingGreedy(Model model, double[] values) {
    int[] actions = new int[model.states()];
    makeGreedy(model, values, actions);
    if (model.gamma() == 1) {
      ActionGraph taken = new ActionGraph(model, (s, a) -> a == actions[s]);
      int[] distance = taken.distances(taken::ends);
      new ActionGraph(model, (s, a) -> distance[s] == ActionGraph.UNREACHED)
          .steer(s -> s == Model.END || distance[s] != ActionGraph.UNREACHED, actions);
    }
    return actions;
  }

  /** Replaces the actions that are beaten, and tells whether there were any. */
  static boolean makeGreedy(Model model, double[] values, int[] actions) {
    boolean changed = false;
    for (int s = 0; s < actions.length; s++) {
      double held = model.terminal(s) ? 0 : Bellman.q(model, n -> values[n], s, actions[s]);
      for (int a = 0; a < model.actions(s); a++) {
        double q = Bellman.q(model, n -> values[n], s, a);
        if (!Ties.tied(q, held, model.expectedReward(s, actions[s]), 0)) {
          held = q;
          actions[s] = a;
          changed = true;
        }
      }
    }
    return changed;
  }
}
