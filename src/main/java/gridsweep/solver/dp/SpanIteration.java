package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.BitSet;

/**
 * Modified policy iteration for a model that never ends and mixes quickly.
 *
 * <p>There the error soon becomes the same in every state. Sweeps would shrink it only by γ, but it
 * can be read off the residual and added at once (MacQueen's bounds).
 */
final class SpanIteration {
  private static final int PROBED_STEPS = 6;
  private static final int PROBED_STATES = 1000;
  private static final double FALL = 0.15;
  private static final double SLOW = 0.7;
  private static final double STEADY = 0.05;
  private static final int MOST_EVALUATIONS = 12;
  private static final int MOST_IMPROVEMENTS = 40;

  private final Model model;
  private final Effort effort;
  private final Rows rows;
  private double[] values;
  private double[] next;
  private boolean leaping = true;
  private double spanToBeat = Double.POSITIVE_INFINITY;
  private Changes moves = new Changes(0, 0, 0);

  SpanIteration(Model model, Effort effort) {
    this.model = model;
    this.effort = effort;
    rows = DenseRows.suit(model) ? new DenseRows(model) : new SparseRows(model);
    values = new double[model.states()];
    next = new double[model.states()];
  }

  /** Tells whether the model never ends, and a few steps from a state reach a great many. */
  static boolean suits(Model model) {
    return !model.canEnd()
        && model.gamma() < 1
        && (DenseRows.suit(model) || SparseRows.suit(model))
        && spreads(model, PROBED_STEPS);
  }

  /** Tells whether so many steps from a state reach a great many. */
  static boolean spreads(Model model, int steps) {
    int[] queue = new int[Math.min(PROBED_STATES, model.states() / 2 + 1)];
    BitSet seen = new BitSet();
    queue[0] = model.states() / 2;
    while (queue[0] > 0 && model.terminal(queue[0])) {
      queue[0]--;
    }
    seen.set(queue[0]);
    int size = 1;
    int head = 0;
    for (int step = 0; step < steps; step++) {
      for (int end = size; head < end; head++) {
        for (int slot = 0; slot < model.successors(queue[head]); slot++) {
          int s = model.successor(queue[head], slot);
          if (s != Model.END && !seen.get(s)) {
            if (size == queue.length) {
              return true;
            }
            seen.set(s);
            queue[size++] = s;
          }
        }
      }
    }
    return false;
  }

  /** Tells whether it brought the residual within the target before it proved to be slow. */
  boolean advance(double target) {
    for (int i = 0; i < MOST_IMPROVEMENTS; i++) {
      moves = count(rows.improve(values, next));
      Residual residual = residual(model.mostOutcomes());
      if (residual.largest() <= target || residual.nearRounding()) {
        return true;
      }
      swap();
      evaluate(target);
    }
    return false;
  }

  double[] values() {
    return values;
  }

  Residual residual(int terms) {
    return Residual.of(model, moves, terms);
  }

  /** Follows the greedy policy until improving it again is worth more, and then extrapolates. */
  private void evaluate(double target) {
    leaping &= moves.span() < spanToBeat;
    Changes last = moves;
    double rate = 0;
    double earlierRate = 0;
    double enough = Math.max(2 * target, moves.span() * FALL);
    for (int k = 0; k < MOST_EVALUATIONS && last.span() > enough; k++) {
      Changes now = count(rows.follow(values, next));
      earlierRate = rate;
      rate = now.span() / last.span();
      last = now;
      swap();
    }
    // A span that shrinks slowly and steadily is a geometric series too (Aitken). If summing it
    // does harm, as on a cycle, it is not tried again.
    boolean leap = leaping && rate > SLOW && Math.abs(rate - earlierRate) < STEADY * (1 - rate);
    spanToBeat = leap ? last.span() : Double.POSITIVE_INFINITY;
    double stride = leap ? rate / (1 - rate) : 0;
    double shift = (model.gamma() / (1 - model.gamma()) - stride) * last.middle();
    for (int s = 0; s < values.length; s++) {
      values[s] += shift + stride * (values[s] - next[s]);
    }
  }

  private Changes count(Rows.Swept swept) {
    effort.spend(model.states(), swept.lookups(), 0);
    return swept.moves();
  }

  private void swap() {
    double[] old = values;
    values = next;
    next = old;
  }
}
