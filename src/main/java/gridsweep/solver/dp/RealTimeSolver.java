package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.exact.BestActions;
import gridsweep.solver.exact.EndComponentReduction;
import gridsweep.solver.exact.ExactSolver;
import gridsweep.solver.exact.FlatLevels;
import gridsweep.solver.exact.GreedyActions;
import gridsweep.solver.exact.Notes;
import gridsweep.solver.exact.Problem;
import gridsweep.solver.exact.SolverResult;
import gridsweep.solver.exact.iteration.IterativeMethod;
import gridsweep.solver.exact.iteration.WorkMeter;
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
  private final WorkMeter meter;
  private final EndComponentReduction reduction;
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
    meter = options.meter(original);
    reduction = new EndComponentReduction(original, meter);
    double[] merged =
        reduction.values(IntStream.range(0, original.states()).asDoubleStream().toArray());
    Model model = reduction.model();
    Trials trials =
        new Trials(model, original, s -> merged[s] < 0 ? Model.END : (int) merged[s], seed);
    solver = new RealTimeDp(model, trials, s -> Double.NaN);
  }

  Solution solve() {
    double target = IterativeMethod.firstTarget(original, tolerance) / 2;
    for (int passes = 1; ; passes++) {
      pass();
      solver.report(meter);
      boolean last = change == 0 || passes == MOST_PASSES;
      if (change <= target || last) {
        double bound = errorBound();
        meter.proved(bound);
        if (bound
            <= options
                .accuracy()
                .of(Arrays.stream(relevant).mapToDouble(solver::value).toArray())) {
          return new Solution(original, result(bound), null);
        }
        if (last) {
          ExactSolver exact = new ExactSolver(Problem.solving(original), options.accuracy(), meter);
          return new Solution(original, exact.insteadOf("rtdp"), null);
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
    solver.report(meter);
    Solution lower = RealTimeBounds.lower(solver, tolerance / 8);
    meter.add(lower.work());
    return Arrays.stream(relevant)
        .mapToDouble(s -> Math.abs(solver.value(s) - lower.value(s)) + lower.errorBound())
        .reduce(0, Math::max);
  }

  private SolverResult result(double bound) {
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
    Notes.endlessLoss(reduction).ifPresent(notes::add);
    Problem problem = Problem.solving(original);
    if (!options.absolute() && FlatLevels.lackDigits(model, known, bound)) {
      SolverResult truth = options.solver(problem).byAuto();
      Arrays.setAll(values, s -> Double.isNaN(values[s]) ? Double.NaN : truth.values()[s]);
      notes.add(Notes.refined("rtdp"));
      return result(values, truth.actions(), truth.errorBound(), notes);
    }
    int[] greedy = new int[known.length];
    Arrays.setAll(greedy, s -> RealTimeBounds.greedyAction(solver, s));
    return result(
        values, new GreedyActions(problem, values, bound, reduction.actions(greedy)), bound, notes);
  }

  private SolverResult result(
      double[] values, BestActions actions, double bound, List<String> notes) {
    return new SolverResult(
        values, actions, bound, true, "rtdp", meter.sweeps(), meter.work(), notes);
  }
}
