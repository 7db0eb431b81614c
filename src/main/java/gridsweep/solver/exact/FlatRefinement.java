package gridsweep.solver.exact;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import gridsweep.solver.exact.graph.Structure;
import gridsweep.solver.exact.iteration.AutoMethod;
import gridsweep.solver.exact.iteration.ExactPolicyIteration;
import gridsweep.solver.exact.linear.PolicyEquations;
import gridsweep.solver.exact.proof.Certificate;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

  private final Model model;
  private final boolean[] flat;
  private final double[] base;
  private final double[] error;
  private Model shaped;
  private double[] offset;
  private boolean addedDigits;

  /**
   * Refines the values of a reduced model that are too near their levels for their error bound.
   *
   * @param stiff whether elimination found these values, so that sweeps may be too slow
   */
  FlatRefinement(Model model, Certificate proof, AutoMethod auto, boolean stiff) {
    this.model = model;
    double[] values = proof.values();
    double bound = proof.bound();
    double precision = model.pairs() <= SMALL ? SMALL_PRECISION : FlatLevels.precision(model);
    base = values.clone();
    offset = new double[values.length];
    flat = new boolean[values.length];
    for (int s = 0; s < values.length; s++) {
      double level = FlatLevels.nearest(model, s, values[s], bound);
      double distance = values[s] - level;
      // However small the bound, actions on plain values tie when they agree to 13 digits.
      double blur = Math.max(bound, 8 * Ties.ROUNDING * Math.abs(level));
      if (!model.terminal(s) && Math.abs(distance) * precision < blur) {
        flat[s] = true;
        base[s] = level;
        // Sweeps would take long to shrink an error of 1e-6 to below a distance of 1e-200.
        offset[s] = Math.abs(distance) > 2 * bound ? distance : 0;
      }
    }
    // The error is about the last change times the number of steps that still count.
    double steps = model.gamma() < 1 ? 100 / (1 - model.gamma()) : 1e8;
    int rounds = 0;
    do {
      ShapedRewards rewards = new ShapedRewards(model, base);
      shaped = model.withRewards(s -> flat[s], rewards);
      // One policy's distances solve the same equations as its values, so its factors serve again.
      Optional<PolicyEquations> factors = auto.factors();
      offset =
          factors.isPresent()
              ? factors.get().values(rewards.ofFirstActions())
              : auto.relative(shaped, offset, Math.max(1e-15, precision / steps), stiff);
    } while (++rounds < 2 && correctLevels(precision));
    error = new double[values.length];
    double[] q = new double[Structure.mostActions(model)];
    double[] sizes = Arrays.stream(offset).map(Math::abs).toArray();
    boolean oneSign = Arrays.equals(offset, sizes);
    for (int s = 0; s < values.length; s++) {
      double size =
          !flat[s]
              ? Double.POSITIVE_INFINITY
              : oneSign && paysNothing(s) ? sizes[s] : magnitude(s, sizes, q);
      addedDigits |= offset[s] != 0 && Math.abs(values[s] - base[s] - offset[s]) > 1e-3 * size;
      error[s] =
          model.terminal(s)
              ? 0
              : Math.min(2 * precision * size + FlatValues.UNDERFLOW / 1e4, bound);
    }
  }

  /** Tells whether some distance had fewer than three right digits before. */
  boolean addedDigits() {
    return addedDigits;
  }

  /** Returns the refined values of the original model, given the actions of the proof, if any. */
  FlatValues values(Problem problem, EndComponentReduction reduction, int @Nullable [] proved) {
    int[] actions = null;
    if (proved != null) {
      ExactPolicyIteration.makeGreedy(shaped, offset, proved);
      actions = reduction.actions(proved);
    }
    return new FlatValues(
        problem,
        reduction.values(base),
        reduction.values(offset, 0),
        reduction.values(error, 0),
        actions);
  }

  /**
   * Where rewards are tiny, the error bound can hide which level a state is near. Moves the states
   * that have turned out to be at another level, and tells whether there were any.
   */
  private boolean correctLevels(double precision) {
    boolean any = false;
    for (int s = 0; s < base.length; s++) {
      double value = base[s] + offset[s];
      if (flat[s] && value != base[s]) {
        double error = precision * Math.abs(offset[s]);
        double level = FlatLevels.nearest(model, s, value, error);
        if (Math.abs(value - level) < 1e-3 * Math.abs(offset[s])) {
          base[s] = level;
          any = true;
        }
      }
    }
    if (any) {
      // The offsets near those states hold the rounding of the wrong levels.
      Arrays.fill(offset, 0);
    }
    return any;
  }

  /** Returns the size of the terms that make up an offset. It is larger where they cancel. */
  private double magnitude(int s, double[] sizes, double[] q) {
    int best = Bellman.greedy(shaped, offset, s, q);
    return Math.abs(shaped.expectedReward(s, best))
        + shaped.gamma() * Bellman.meanNext(shaped, n -> sizes[n], s, best);
  }

  private boolean paysNothing(int s) {
    for (int a = 0; a < shaped.actions(s); a++) {
      if (shaped.expectedReward(s, a) != 0) {
        return false;
      }
    }
    return true;
  }
}
