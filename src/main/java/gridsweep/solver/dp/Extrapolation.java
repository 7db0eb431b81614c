package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a model mixes quickly but seldom ends, sweeps soon change the values in only a few slow
 * directions. This learns those from the last rounds, and goes to their end at once (Anderson).
 */
final class Extrapolation {
  private static final int SWEEPS_PER_ROUND = 16;
  private static final int PROBED_STEPS = 11;
  private static final int ROUNDS = 48;
  private static final int MOST_DIRECTIONS = 24;
  private static final int BYTES_PER_STATE_AND_DIRECTION = 64;

  /** The changes must shrink to this share, or the attempt is taken back. */
  private static final double SUCCESS = 0.01;

  /** Changes that differ by a smaller share than this may not be shrinking at all. */
  private static final double LEAST_FALL = 1e-9;

  /**
   * Moving the values by {@code move} alters a round's changes by the unit vector {@code effect}.
   */
  private static final class Direction {
    final double[] move;
    final double[] effect;

    Direction(double[] move, double[] effect) {
      this.move = move;
      this.effect = effect;
    }
  }

  private final List<Direction> directions = new ArrayList<>();

  private Extrapolation() {}

  /** Tells whether the model spreads faster than a grid, so that elimination will fill up. */
  static boolean suits(Model model) {
    return SpanIteration.spreads(model, PROBED_STEPS);
  }

  static void hasten(Wavefront sweeps) {
    double[] change = round(sweeps);
    double[] values = sweeps.values();
    double[] best = values;
    double toBeat = SUCCESS * length(change);
    long room = Runtime.getRuntime().maxMemory() / BYTES_PER_STATE_AND_DIRECTION / values.length;
    Extrapolation known = new Extrapolation();
    for (int i = 0; i < ROUNDS && toBeat > 0; i++) {
      double[] nextChange = round(sweeps);
      double[] next = sweeps.values();
      // Values that grow without bound must not pass for settled once they swallow their changes.
      double doubt = length(nextChange) + Math.ulp(length(next));
      if (doubt < toBeat) {
        toBeat = doubt;
        best = next;
      }
      if (known.directions.size() >= Math.min(MOST_DIRECTIONS, room)) {
        known = new Extrapolation();
      }
      Direction last = new Direction(plus(next, -1, values), plus(nextChange, -1, change));
      known.learn(last, LEAST_FALL * length(nextChange));
      values = next;
      change = nextChange;
      sweeps.load(known.cancel(new Direction(values, change)).move);
    }
    sweeps.load(best);
  }

  private void learn(Direction seen, double noise) {
    Direction fresh = cancel(seen);
    double size = length(fresh.effect);
    if (size > noise) {
      double[] zero = new double[fresh.move.length];
      directions.add(
          new Direction(plus(zero, 1 / size, fresh.move), plus(zero, 1 / size, fresh.effect)));
    }
  }

  /** Adds the known moves that undo as much of an effect as they can. */
  private Direction cancel(Direction given) {
    Direction left = given;
    for (Direction known : directions) {
      double share = -LeastSquares.dot(left.effect, known.effect);
      left =
          new Direction(plus(left.move, share, known.move), plus(left.effect, share, known.effect));
    }
    return left;
  }

  /** Returns what some sweeps change. */
  private static double[] round(Wavefront sweeps) {
    double[] before = sweeps.values();
    sweeps.sweepAll(SWEEPS_PER_ROUND);
    return plus(sweeps.values(), -1, before);
  }

  private static double[] plus(double[] x, double factor, double[] y) {
    double[] sum = new double[x.length];
    for (int i = 0; i < x.length; i++) {
      sum[i] = x[i] + factor * y[i];
    }
    return sum;
  }

  private static double length(double[] x) {
    return Math.sqrt(LeastSquares.dot(x, x));
  }
}
