package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.exact.BestActions;
import gridsweep.solver.exact.GreedyActions;
import gridsweep.solver.exact.Problem;
import gridsweep.solver.exact.SolverResult;
import gridsweep.solver.exact.iteration.WorkMeter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Runs {@link FittedIteration} to its end, and reports how far it is from the true values. */
final class FittedSolver {
  private static final String NAME = "fitted";
  private static final int MOST_FITS = 2_000;

  private FittedSolver() {}

  static Solution solve(Model model, Options options) {
    Plan plan = Plan.of(Algorithm.VALUE_ITERATION, Order.SYNCHRONOUS);
    SolverResult exact = DynamicProgramming.solve(model, options.withPlan(plan)).result();
    List<String> notes = new ArrayList<>(exact.notes());
    notes.add("With no features chosen, each state is its own, and fitting is value iteration.");
    return new Solution(
        model,
        new SolverResult(
            exact.values(),
            exact.actions(),
            exact.errorBound(),
            exact.converged(),
            NAME,
            exact.sweeps(),
            exact.work(),
            notes),
        null);
  }

  static Solution solve(Model model, Features features, int samples, long seed, Options options) {
    Problem problem = Problem.solving(model);
    SolverResult truth =
        Options.DEFAULT.withPrecision(options.tolerance() / 8).solver(problem).byAuto();
    FittedIteration solver = FittedIteration.start(model, features, samples, seed);
    WorkMeter meter = options.meter(model);
    while (!solver.finished() && solver.rounds() < options.sweeps().orElse(MOST_FITS)) {
      solver.advanceRound(meter);
    }
    double[] values = solver.values();
    double error = truth.distanceFrom(values);
    double bound = error + truth.errorBound();
    boolean converged = bound <= options.accuracy().of(values);
    BestActions actions = converged ? truth.actions() : new GreedyActions(problem, values, 0, null);
    List<String> notes = converged ? List.of() : List.of(verdict(solver, error));
    return new Solution(
        model,
        new SolverResult(
            values, actions, bound, converged, NAME, solver.rounds(), solver.work(), notes),
        null);
  }

  private static String verdict(FittedIteration solver, double error) {
    String ending = solver.diverged() ? "diverged" : solver.finished() ? "settled" : "was stopped";
    return String.format(
        Locale.ROOT,
        "The fit of %,d features %s after %,d rounds, with values up to %.3g from the true ones.",
        solver.weights().length,
        ending,
        solver.rounds(),
        error);
  }
}
