package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Runs {@link FittedValueIteration} to its end, and reports how far it is from the true values. */
final class FittedSolver {
  private static final String NAME = "fitted";
  private static final int MOST_FITS = 2_000;

  private FittedSolver() {}

  static Solution solve(Model model, Options options) {
    Plan plan = Plan.of(Algorithm.VALUE_ITERATION, Order.SYNCHRONOUS);
    Solution exact = DynamicProgramming.solve(model, options.withPlan(plan));
    List<String> notes = new ArrayList<>(exact.notes());
    notes.add("With no features chosen, each state is its own, and fitting is value iteration.");
    return exact.withValues(
        exact.values(),
        new Solution.Report(
            NAME,
            null,
            exact.converged(),
            exact.errorBound(),
            exact.sweeps(),
            exact.work(),
            List.copyOf(notes)));
  }

  static Solution solve(Model model, Features features, int samples, long seed, Options options) {
    Solution truth =
        DynamicProgramming.solve(model, Options.DEFAULT.withPrecision(options.tolerance() / 8));
    FittedValueIteration solver = FittedValueIteration.start(model, features, samples, seed);
    Effort effort = new Effort(model, options.progress());
    while (!solver.finished() && solver.rounds() < options.sweeps().orElse(MOST_FITS)) {
      solver.advanceRound(effort);
    }
    double[] values = solver.values();
    double error =
        IntStream.range(0, values.length)
            .mapToDouble(s -> Math.abs(values[s] - truth.value(s)))
            .reduce(0, Math::max);
    double bound = error + truth.errorBound();
    boolean converged = bound <= options.toleranceFor(values);
    Solution.Report report =
        new Solution.Report(
            NAME,
            null,
            converged,
            bound,
            solver.rounds(),
            solver.work(),
            converged ? List.of() : List.of(verdict(solver, error)));
    return converged
        ? truth.withValues(values, report)
        : new Solution(model, values, () -> Choices.of(model, values, null), report);
  }

  private static String verdict(FittedValueIteration solver, double error) {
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
