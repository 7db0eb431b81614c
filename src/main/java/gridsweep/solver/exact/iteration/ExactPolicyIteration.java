package gridsweep.solver.exact.iteration;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import gridsweep.solver.exact.graph.ActionGraph;
import gridsweep.solver.exact.graph.ShortestPaths;
import gridsweep.solver.exact.linear.SparseElimination;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** Policy iteration that solves each policy's linear system, however slowly its chain mixes. */
public final class ExactPolicyIteration {
  private static final long OPERATIONS_PER_STATE = 30_000;

  private ExactPolicyIteration() {}

  /**
   * Starts from the greedy policy of the sweeps' values, and replaces those with each policy's
   * values. Tells whether the policy became stable within the budget.
   */
  public static boolean improve(
      Model model, OrderedGaussSeidel sweeps, long budget, WorkMeter meter) {
    int[] actions = properGreedyPolicy(model, sweeps.values());
    for (long left = budget; left > 0; ) {
      SparseElimination system = new SparseElimination(model, actions);
      Optional<double[]> values = system.solve(left);
      left -= system.operations() + 16L * model.pairs();
      meter.add(values.isPresent() ? model.nonTerminalStates() : 0, system.operations());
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

  /** Returns the work to allow for one run: enough for a large grid. */
  public static long budget(Model model) {
    return OPERATIONS_PER_STATE * model.states();
  }

  /** Returns the greedy policy, changed where at γ = 1 it would never end. */
  public static int[] properGreedyPolicy(Model model, double[] values) {
    int[] actions = new int[model.states()];
    makeGreedy(model, values, actions);
    if (model.gamma() == 1) {
      ShortestPaths taken = new ActionGraph(model, (s, a) -> a == actions[s]).pathsToEnd();
      new ActionGraph(model, (s, a) -> !taken.arrives(s)).pathsTo(taken::arrives).follow(actions);
    }
    return actions;
  }

  /** Replaces the actions that are not among the best, and tells whether there were any. */
  public static boolean makeGreedy(Model model, double[] values, int[] actions) {
    IntToDoubleFunction table = s -> values[s];
    ActionValues q = (s, a) -> Bellman.q(model, table, s, a);
    boolean changed = false;
    for (int s = 0; s < actions.length; s++) {
      if (model.actions(s) > 1) {
        int present = actions[s];
        actions[s] = Ties.improve(Ties.best(model, q, s, 0), a -> a == present);
        changed |= actions[s] != present;
      }
    }
    return changed;
  }
}
