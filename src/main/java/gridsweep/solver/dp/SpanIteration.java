package gridsweep.solver.dp;

import gridsweep.solver.Lookahead;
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
  private static final int MOST_EVALUATIONS = 12;
  private static final int MOST_IMPROVEMENTS = 25;

  private final Model model;
  private final Effort effort;
  private final Lookahead lookahead;
  private double[] values;
  private double[] next;
  private Lookahead.Moves moves = new Lookahead.Moves(0, 0, 0);

  SpanIteration(Model model, Effort effort) {
    this.model = model;
    this.effort = effort;
    lookahead = new Lookahead(model);
    values = new double[model.states()];
    next = new double[model.states()];
  }

  /** Tells whether the model never ends, and a few steps from a state reach a great many. */
  static boolean suits(Model model) {
    if (model.canEnd() || model.gamma() == 1) {
      return false;
    }
    int[] queue = new int[Math.min(PROBED_STATES, model.states() / 2 + 1)];
    BitSet seen = new BitSet();
    queue[0] = model.states() / 2;
    seen.set(queue[0]);
    int size = 1;
    int head = 0;
    for (int step = 0; step < PROBED_STEPS; step++) {
      for (int end = size; head < end; head++) {
        for (int slot = 0; slot < model.successors(queue[head]); slot++) {
          int s = model.successor(queue[head], slot);
          if (!seen.get(s)) {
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
      moves = lookahead.improve(values, next);
      effort.spend(model.states(), model.totalOutcomes(), 0);
      Residual residual = residual(model.mostOutcomes());
      if (residual.largest() <= target || residual.nearRounding()) {
        return true;
      }
      Lookahead.Moves last = moves;
      swap();
      double enough = Math.max(target, spread(moves) * (i < 2 ? 0.03 : 1e-4));
      for (int k = 0; k < MOST_EVALUATIONS && spread(last) > enough; k++) {
        last = lookahead.follow(values, next);
        effort.spend(model.states(), model.totalOutcomes() * model.states() / model.pairs(), 0);
        swap();
      }
      double shift = model.gamma() / (1 - model.gamma()) * (last.lowest() + last.highest()) / 2;
      for (int s = 0; s < values.length; s++) {
        values[s] += shift;
      }
    }
    return false;
  }

  double[] values() {
    return values;
  }

  Residual residual(int terms) {
    return Residual.of(
        model, Math.max(-moves.lowest(), moves.highest()), moves.largestValue(), terms);
  }

  private static double spread(Lookahead.Moves moves) {
    return (moves.highest() - moves.lowest()) / 2;
  }

  private void swap() {
    double[] old = values;
    values = next;
    next = old;
  }
}
