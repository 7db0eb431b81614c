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
final class RealTimeDriver {
  private static final int MOST_PASSES = 500_000;

  private final Model whole;
  private final double tolerance;
  private final Effort effort;
  private final Reduction reduction;
  private final RealTimeDp solver;
  private int[] envelope = new int[0];
  private double change;

  RealTimeDriver(Model whole, long seed, Options options) {
    this.whole = whole;
    tolerance = options.tolerance();
    effort = new Effort(whole, options.progress());
    reduction = new Reduction(whole, effort);
    double[] hosts =
        reduction.values(IntStream.range(0, whole.states()).asDoubleStream().toArray());
    solver =
        new RealTimeDp(
            reduction.model(), whole, s -> hosts[s] < 0 ? Model.END : (int) hosts[s], seed);
  }

  Solution solve() {
    double target = Convergence.firstTarget(whole, tolerance) / 2;
    for (int passes = 1; ; passes++) {
      pass();
      solver.report(effort);
      boolean last = change == 0 || passes == MOST_PASSES;
      if (change <= target || last) {
        double bound = errorBound();
        effort.proved(bound);
        if (bound <= tolerance) {
          return solution(bound);
        }
        if (last) {
          return new Driver(Problem.solving(whole), effort, tolerance).takeOver("rtdp");
        }
        target = change / 4;
      }
    }
  }

  private void pass() {
    solver.advance(envelope.length + 1L, Long.MAX_VALUE);
    envelope = solver.envelope(2 * tolerance);
    change = 0;
    for (int i = envelope.length - 1; i >= 0; i--) {
      int state = envelope[i];
      double before = solver.touched(state) ? solver.value(state) : Double.POSITIVE_INFINITY;
      solver.backUp(state);
      change = Math.max(change, before - solver.value(state));
    }
  }

  private double errorBound() {
    envelope = solver.envelope(2 * tolerance);
    solver.report(effort);
    Solution floor = solver.floor(tolerance / 8);
    effort.spend(floor.work().backups(), floor.work().lookups(), floor.work().queueOperations());
    return Arrays.stream(envelope)
        .mapToDouble(s -> Math.abs(solver.value(s) - floor.value(s)) + floor.errorBound())
        .reduce(0, Math::max);
  }

  private Solution solution(double bound) {
    Model model = reduction.model();
    double[] known = new double[model.states()];
    Arrays.setAll(known, s -> model.terminal(s) ? 0 : Double.NaN);
    Arrays.stream(envelope).forEach(s -> known[s] = solver.value(s));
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
    return new Solution(
        whole,
        values,
        () -> reduction.actions(IntStream.range(0, known.length).map(solver::greedy).toArray()),
        new Solution.Report(
            "rtdp", null, true, bound, effort.sweeps(), effort.work(), List.copyOf(notes)));
  }
}
