package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Structure;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Modified policy iteration for a model that never ends and mixes quickly.
 *
 * <p>There the error soon becomes the same in every state. Sweeps would shrink it only by γ, but it
 * can be read off the residual and added at once (MacQueen's bounds).
 */
final class SpanIteration {
  private static final int PROBED_STEPS = 6;

  private static final double SPAN_REDUCTION = 0.15;
  private static final double SLOW = 0.7;
  private static final double STEADY = 0.05;
  private static final int MOST_EVALUATIONS = 12;
  private static final int MOST_IMPROVEMENTS = 40;

  /** So many improvements show how fast the residual shrinks. */
  private static final int TREND = 5;

  private final Model model;
  private final WorkMeter meter;
  private final PackedRows rows;
  private double[] values;
  private double[] next;
  private boolean mayExtrapolate = true;
  private double spanToBeat = Double.POSITIVE_INFINITY;
  private ChangeRange changes = new ChangeRange(0, 0, 0);

  private SpanIteration(Model model, PackedRows rows, WorkMeter meter) {
    this.model = model;
    this.meter = meter;
    this.rows = rows;
    values = new double[model.states()];
    next = new double[model.states()];
  }

  /**
   * Begins if the model never ends, a few steps from a state reach many states, and a layout suits.
   *
   * @param wide whether states have so many outcomes that only shared rows make sweeps worthwhile
   * @param earlier a finished run whose layout may serve again
   */
  static Optional<SpanIteration> of(
      Model model, boolean wide, WorkMeter meter, @Nullable SpanIteration earlier) {
    if (model.canEnd() || model.gamma() == 1 || !Structure.spreads(model, PROBED_STEPS)) {
      return Optional.empty();
    }
    Optional<PackedRows> rows =
        DenseRows.suit(model)
            ? Optional.of(
                new DenseRows(
                    model,
                    earlier != null && earlier.rows instanceof DenseRows dense ? dense : null))
            : SharedRows.of(model);
    if (rows.isEmpty() && !wide && SparseRows.suit(model)) {
      rows = Optional.of(new SparseRows(model));
    }
    return rows.map(packed -> new SpanIteration(model, packed, meter));
  }

  /**
   * Tells whether the residual came within the target in a few dozen improvements. It gives up
   * sooner if the trend falls short.
   */
  boolean advance(double target) {
    double[] residuals = new double[MOST_IMPROVEMENTS];
    for (int i = 0; i < MOST_IMPROVEMENTS; i++) {
      changes = count(rows.improve(values, next));
      Residual residual = residual(model.mostOutcomes());
      if (residual.largest() <= target || residual.nearRounding()) {
        return true;
      }
      residuals[i] = residual.largest();
      if (i >= 2 * TREND) {
        double rate = residuals[i] / residuals[i - TREND];
        double last = residuals[i] * Math.pow(rate, (double) (MOST_IMPROVEMENTS - i) / TREND);
        if (last > Math.max(target, residual.rounding())) {
          return false;
        }
      }
      swap();
      evaluate(target);
    }
    return false;
  }

  void load(double[] guess) {
    values = guess.clone();
  }

  double[] values() {
    return values;
  }

  Residual residual(int terms) {
    return Residual.of(model, changes, terms);
  }

  /** Follows the greedy policy until improving it again is worth more, and then extrapolates. */
  private void evaluate(double target) {
    mayExtrapolate &= changes.span() < spanToBeat;
    ChangeRange last = changes;
    double rate = 0;
    double earlierRate = 0;
    double enough = Math.max(2 * target, changes.span() * SPAN_REDUCTION);
    for (int k = 0; k < MOST_EVALUATIONS && last.span() > enough; k++) {
      ChangeRange now = count(rows.follow(values, next));
      earlierRate = rate;
      rate = now.span() / last.span();
      last = now;
      swap();
    }
    // A span that shrinks slowly and steadily is a geometric series too (Aitken). If summing it
    // makes the span worse, as on a cycle, that is not tried again.
    boolean extrapolate =
        mayExtrapolate && rate > SLOW && Math.abs(rate - earlierRate) < STEADY * (1 - rate);
    spanToBeat = extrapolate ? last.span() : Double.POSITIVE_INFINITY;
    double factor = extrapolate ? rate / (1 - rate) : 0;
    double shift = (model.gamma() / (1 - model.gamma()) - factor) * last.middle();
    for (int s = 0; s < values.length; s++) {
      values[s] += shift + factor * (values[s] - next[s]);
    }
  }

  private ChangeRange count(PackedRows.SweepResult swept) {
    meter.add(model.states(), swept.lookups());
    return swept.changes();
  }

  private void swap() {
    double[] old = values;
    values = next;
    next = old;
  }
}
