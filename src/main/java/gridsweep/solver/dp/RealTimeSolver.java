package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Runs {@link RealTimeDp} to a proved answer. Trials alone would take for ever to settle states
 * that are rarely reached, so they alternate with a pass over all that the best actions can reach.
 */
final class RealTimeSolver {
  private static final int MOST_PASSES = 500_000;

  private final Model original;
  private final Options options;
  private final double tolerance;
  private final Effort effort;
  private final Reduction reduction;
  private final RealTimeDp solver;
  private int[] relevant = new int[0];
  private double change;

  RealTimeSolver(Model original, long seed, Options options) {
    if (options.sweeps().isPresent()) {
      throw new IllegalArgumentException("rtdp makes trials, not sweeps; give it a tolerance");
    }
    this.original = original;
    this.options = options;
    tolerance = options.tolerance();
    effort = new Effort(original, options.progress());
    reduction = new Reduction(original, effort);
    double[] merged =
        reduction.values(IntStream.range(0, original.states()).asDoubleStream().toArray());
    Model model = reduction.model();
    Trials trials =
        new Trials(model, original, s -> merged[s] < 0 ? Model.END : (int) merged[s], seed);
    solver = new RealTimeDp(model, trials, s -> Double.NaN);
  }

  Solution solve() {
    double target = Convergence.firstTarget(original, tolerance) / 2;
    for (int passes = 1; ; passes++) {
      pass();
      solver.report(effort);
      boolean last = change == 0 || passes == MOST_PASSES;
      if (change <= target || last) {
        double bound = errorBound();
        effort.proved(bound);
        if (bound
            <= options.toleranceFor(Arrays.stream(relevant).mapToDouble(solver::value).toArray())) {
          return solution(bound);
        }
        if (last) {
          return new Driver(Problem.solving(original), effort, options).takeOver("rtdp");
        }
        target = change / 4;
      }
    }
  }

  private void pass() {
    solver.advance(relevant.length + 1L, Long.MAX_VALUE);
    relevant = RealTimeBounds.reachable(solver, solver::lookAhead, 2 * tolerance);
    change = 0;
    for (int i = relevant.length - 1; i >= 0; i--) {
      int state = relevant[i];
      double before = solver.touched(state) ? solver.value(state) : Double.POSITIVE_INFINITY;
      solver.backUp(state);
      change = Math.max(change, before - solver.value(state));
    }
  }

  private double errorBound() {
    relevant = RealTimeBounds.reachable(solver, solver::lookAhead, 2 * tolerance);
    solver.report(effort);
    Solution lower = RealTimeBounds.lower(solver, tolerance / 8);
    effort.spend(lower.work().backups(), lower.work().lookups(), lower.work().queueOperations());
    return Arrays.stream(relevant)
        .mapToDouble(s -> Math.abs(solver.value(s) - lower.value(s)) + lower.errorBound())
        .reduce(0, Math::max);
  }

  private Solution solution(double bound) {
    Model model = reduction.model();
    double[] known = new double[model.states()];
    Arrays.setAll(known, s -> model.terminal(s) ? 0 : Double.NaN);
    Arrays.stream(relevant).forEach(s -> known[s] = solver.value(s));
    double[] values = reduction.values(known);
    List<String> notes = new ArrayList<>();
    long unknown = Arrays.stream(values).filter(Double::isNaN).count();
    if (unknown > 0) {
      notes.add(
          String.format(
              Locale.ROOT,
              "The answer holds for %,d of %,d states: those that the best actions can reach from a start. The others have no value; never backed up: %,d.",
              values.length - unknown,
              values.length,
              solver.untouchedStates()));
    }
    if (!reduction.lost().isEmpty()) {
      notes.add(Notes.endlessLoss(model, reduction.lost()));
    }
    if (!options.absolute() && FlatLevels.lackDigits(model, known, bound)) {
      Solution truth = new Driver(Problem.solving(original), options).auto();
      Arrays.setAll(values, s -> Double.isNaN(values[s]) ? Double.NaN : truth.value(s));
      notes.add(Notes.refined("rtdp"));
      return truth.withValues(values, report(truth.errorBound(), notes));
    }
    return new Solution(
        original,
        values,
        () ->
            reduction.actions(
                IntStream.range(0, known.length)
                    .map(s -> RealTimeBounds.greedyAction(solver, s))
                    .toArray()),
        report(bound, notes));
  }

  private Solution.Report report(double bound, List<String> notes) {
    return new Solution.Report(
        "rtdp", null, true, bound, effort.sweeps(), effort.work(), List.copyOf(notes));
  }
}
