package gridsweep.solver.exact.iteration;

import gridsweep.solver.exact.linear.LeastSquares;
import java.util.ArrayList;
import java.util.List;

/**
 * Speeds up sweeps by combining the last few tables so that the residual is least (Anderson, 1965).
 * It suits a model that mixes quickly but seldom ends, where only a few directions of the error
 * shrink slowly.
 */
final class AndersonAcceleration {
  private static final int SWEEPS_PER_ROUND = 16;

  private static final int ROUNDS = 48;
  private static final int MOST_DIRECTIONS = 24;
  private static final int BYTES_PER_STATE_AND_DIRECTION = 64;

  /** The changes must shrink to this share, or the attempt is undone. */
  private static final double SUCCESS = 0.01;

  /** Changes that differ by a smaller share than this may not be shrinking at all. */
  private static final double LEAST_DECREASE = 1e-9;

  /**
   * Moving the values by {@code move} alters a round's changes by the unit vector {@code effect}.
   */
  @SuppressWarnings("ArrayRecordComponent")
  private record Difference(double[] move, double[] effect) {}

  private final List<Difference> directions = new ArrayList<>();

  private AndersonAcceleration() {}

  /** Stops early once a round changes the values by no more than a target. */
  static void apply(GaussSeidel sweeps, double target) {
    double[] change = round(sweeps);
    double[] values = sweeps.values();
    double[] best = values;
    double toBeat = SUCCESS * length(change);
    long room = Runtime.getRuntime().maxMemory() / BYTES_PER_STATE_AND_DIRECTION / values.length;
    boolean reached = false;
    AndersonAcceleration known = new AndersonAcceleration();
    for (int i = 0; i < ROUNDS && toBeat > 0 && !reached; i++) {
      double[] nextChange = round(sweeps);
      double[] next = sweeps.values();
      // Values that grow without bound stop changing once rounding absorbs the changes.
      double residual = length(nextChange) + Math.ulp(length(next));
      if (residual < toBeat) {
        toBeat = residual;
        best = next;
        reached = ChangeRange.largestValue(nextChange) <= target;
      }
      if (known.directions.size() >= Math.min(MOST_DIRECTIONS, room)) {
        known = new AndersonAcceleration();
      }
      Difference last = new Difference(plus(next, -1, values), plus(nextChange, -1, change));
      known.learn(last, LEAST_DECREASE * length(nextChange));
      values = next;
      change = nextChange;
      sweeps.load(known.cancel(new Difference(values, change)).move);
    }
    sweeps.load(best);
  }

  private void learn(Difference seen, double noise) {
    Difference fresh = cancel(seen);
    double size = length(fresh.effect);
    if (size > noise) {
      double[] zero = new double[fresh.move.length];
      directions.add(
          new Difference(plus(zero, 1 / size, fresh.move), plus(zero, 1 / size, fresh.effect)));
    }
  }

  /** Adds the known moves that undo as much of an effect as they can. */
  private Difference cancel(Difference given) {
    Difference left = given;
    for (Difference known : directions) {
      double share = -LeastSquares.dot(left.effect, known.effect);
      left =
          new Difference(
              plus(left.move, share, known.move), plus(left.effect, share, known.effect));
    }
    return left;
  }

  /** Returns what some sweeps change. */
  private static double[] round(GaussSeidel sweeps) {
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
