package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Ties;
import gridsweep.solver.exact.graph.BreadthFirstSearch;
import gridsweep.solver.mc.Bounds;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** How good the values of {@link RealTimeDp} are, and in which states. */
final class RealTimeBounds {
  private RealTimeBounds() {}

  /** Returns a number that no true value exceeds. */
  static double upper(Stepper solver, Bounds returns) {
    if (Double.isFinite(returns.highest())) {
      return returns.highest();
    }
    // At γ = 1, rewards along the way give no bound that can be read off the model.
    Solution truth = DynamicProgramming.solve(solver.model);
    solver.countLookups(truth.work().lookups());
    return Math.ceil(Arrays.stream(truth.values()).reduce(0, Math::max) + truth.errorBound());
  }

  /** Returns what the greedy policy earns if every untouched state is as bad as it could be. */
  static Solution lower(RealTimeDp solver, double tolerance) {
    Model model = solver.model;
    double lowest = solver.trials().bounds().lowest();
    ModelBuilder chain = new ModelBuilder(model.states());
    for (int s = 0; s < model.states(); s++) {
      chain.state();
      if (solver.touched(s)) {
        int a = greedyAction(solver, s);
        chain.action("");
        for (int o = 0; o < model.outcomes(s, a); o++) {
          chain.outcome(model.next(s, a, o), model.probability(s, a, o), model.reward(s, a, o));
        }
      } else if (!model.terminal(s)) {
        boolean bounded = Double.isFinite(lowest);
        chain.action("").outcome(bounded ? Model.END : s, 1, bounded ? lowest : -1);
      }
    }
    return DynamicProgramming.solve(
        chain.build(model.gamma(), model.names()), Options.DEFAULT.withTolerance(tolerance));
  }

  /** Returns the first of a state's greedy actions, or -1 for a terminal. */
  static int greedyAction(RealTimeDp solver, int state) {
    ActionValues q = (s, a) -> Bellman.q(solver.model, solver::value, s, a);
    return solver.model.terminal(state) ? -1 : Ties.best(solver.model, q, state, 0)[0];
  }

  /** Tells whether no backup would change a state that the agent can reach. */
  static boolean converged(RealTimeDp solver) {
    IntPredicate fixed =
        s -> solver.touched(s) && Stepper.max(solver.lookAhead(s)) == solver.value(s);
    // Looking at the starts first saves most of the searches.
    return Arrays.stream(solver.trials().starts()).allMatch(fixed)
        && Arrays.stream(reachable(solver, solver::lookAhead, 0)).allMatch(fixed);
  }

  /**
   * Returns the states that actions within {@code slack} of the best can reach from the starts,
   * nearest first. The search includes untouched states, but does not go on from them.
   */
  static int[] reachable(RealTimeDp solver, ActionValues q, double slack) {
    Model model = solver.model;
    BreadthFirstSearch search = new BreadthFirstSearch(model.states(), 0);
    Arrays.stream(solver.trials().starts()).forEach(search::add);
    while (search.hasNext()) {
      int state = search.next();
      for (int a : solver.touched(state) ? Ties.best(model, q, state, slack) : new int[0]) {
        for (int o = 0; o < model.outcomes(state, a); o++) {
          if (!model.ends(model.next(state, a, o))) {
            search.add(model.next(state, a, o));
          }
        }
      }
    }
    return search.found();
  }
}
