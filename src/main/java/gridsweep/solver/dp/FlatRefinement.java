package gridsweep.solver.dp;

import gridsweep.solver.Model;

/**
 * Finds the digits that an absolute error bound leaves open: those of a value's distance from its
 * {@link FlatLevels flat level}.
 *
 * <p>The distances are the optimal values of a model in which each action pays its advantage on the
 * levels (potential-based shaping). There a flat stretch pays exactly 0, so a double holds a
 * distance of 1e-200 as well as one of 1, and sweeps can go on to a relative error.
 */
final class FlatRefinement {
  /** Up to this many pairs, six more digits cost next to nothing. */
  private static final int SMALL = 20_000;

  private static final double SMALL_PRECISION = 1e-9;

  private final Model shaped;
  private final double[] base;
  private final double[] offset;
  private final double[] error;
  private boolean moved;

  /**
   * Refines the values of a reduced model that are too near their levels for their error bound.
   *
   * @param stiff whether sweeps were too slow for these values, so that elimination found them
   */
  FlatRefinement(Model model, double[] values, double bound, boolean stiff, Effort effort) {
    double precision = model.pairs() <= SMALL ? SMALL_PRECISION : FlatLevels.precision(model);
    base = values.clone();
    double[] start = new double[values.length];
    boolean[] flat = new boolean[values.length];
    for (int s = 0; s < values.length; s++) {
      double level = FlatLevels.nearest(model, s, values[s], bound);
      double distance = values[s] - level;
      if (!model.terminal(s) && Math.abs(distance) * precision < bound) {
        flat[s] = true;
        base[s] = level;
        // Sweeps would take long to shrink an error of 1e-6 to below a distance of 1e-200.
        start[s] = Math.abs(distance) > 2 * bound ? distance : 0;
      }
    }
    shaped =
        Remainder.paying(model, s -> flat[s], (s, a) -> FlatLevels.advantage(model, base, s, a));
    // The error is about the last change times the number of steps that still count.
    double steps = model.gamma() < 1 ? 100 / (1 - model.gamma()) : 1e8;
    offset = Auto.relative(shaped, start, Math.max(1e-15, precision / steps), stiff, effort);
    error = new double[values.length];
    for (int s = 0; s < values.length; s++) {
      double size = flat[s] ? magnitude(s) : Double.POSITIVE_INFINITY;
      moved |= offset[s] != 0 && Math.abs(values[s] - base[s] - offset[s]) > 1e-3 * size;
      error[s] =
          model.terminal(s)
              ? 0
              : Math.min(2 * precision * size + FlatValues.UNDERFLOW / 1e4, bound);
    }
  }

  /** Tells whether some distance had fewer than three right digits before. */
  boolean moved() {
    return moved;
  }

  /** Returns the refined values of the whole model. */
  FlatValues values(Model whole, Reduction reduction) {
    return new FlatValues(
        whole, reduction.values(base), reduction.values(offset), reduction.values(error));
  }

  /** Returns these actions of the reduced model, with those replaced that the new digits beat. */
  int[] improve(int[] actions) {
    int[] better = actions.clone();
    ExactPolicyIteration.makeGreedy(shaped, offset, better);
    return better;
  }

  /** Returns the size of the terms of a state's distance, which is more where they cancel. */
  private double magnitude(int s) {
    double best = Double.NEGATIVE_INFINITY;
    double size = 0;
    for (int a = 0; a < shaped.actions(s); a++) {
      double q = shaped.expectedReward(s, a);
      double terms = Math.abs(q);
      for (int o = shaped.outcomes(s, a) - 1; o >= 0; o--) {
        int next = shaped.next(s, a, o);
        double term =
            next == Model.END ? 0 : shaped.gamma() * shaped.probability(s, a, o) * offset[next];
        q += term;
        terms += Math.abs(term);
      }
      size = q > best ? terms : size;
      best = Math.max(best, q);
    }
    return size;
  }
}
