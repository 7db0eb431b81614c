package gridsweep.solver.exact.proof;

import gridsweep.solver.Model;
import gridsweep.solver.exact.iteration.Advantage;
import gridsweep.solver.exact.iteration.ChangeRange;
import gridsweep.solver.exact.iteration.ExactPolicyIteration;
import gridsweep.solver.exact.iteration.OrderedGaussSeidel;
import gridsweep.solver.exact.iteration.WorkMeter;
import gridsweep.solver.exact.linear.PolicyEquations;
import java.util.Optional;

/**
 * Bounds v* from above and below at γ = 1. Used when near-optimal policies take so many steps that
 * the expected-steps bound is too loose.
 *
 * <p>In a reduced model the true values lie below any table that no backup raises, and above any
 * table that some action raises in every state. Each of the two tables is the given values plus a
 * small correction, which is stored apart so that none of its digits is lost. Policies take that
 * long on {@link Plateaus} of nearly equal values, so the upper table is made exactly equal there,
 * and a move within one gains exactly nothing.
 */
final class BracketProof {
  /** Up to this many states, {@link HighPrecisionProof} is used instead. */
  private static final int SMALL = 5_000;

  /** Neighbours are on one plateau if they differ by this share of the largest value. */
  private static final double[] PLATEAU_WIDTHS = {1e-12, 1e-13, 1e-10};

  /**
   * A step's penalty and bonus, as shares of the largest value, absorb the corrections' rounding.
   */
  private static final double PENALTY = 1e-15;

  private static final double BONUS = 4e-19;
  private static final long SWEEPS = 25;

  private final Model model;
  private final double[] values;
  private final int terms;
  private final WorkMeter meter;
  private final double scale;

  BracketProof(Model model, double[] values, int terms, WorkMeter meter) {
    this.model = model;
    this.values = values;
    this.terms = terms;
    this.meter = meter;
    scale = ChangeRange.largestValue(values);
  }

  static boolean suits(Model model) {
    return model.gamma() == 1 && model.states() > SMALL && PolicyEquations.fit(model);
  }

  /** Takes the factors of a policy that earns the values, if there are any. */
  Certificate prove(double tolerance, Optional<PolicyEquations> factors) {
    int[] actions = new int[values.length];
    double below = below(actions, tolerance / 1000, factors);
    double above = Double.POSITIVE_INFINITY;
    for (int i = 0; i < PLATEAU_WIDTHS.length && above > Math.max(tolerance, below); i++) {
      above = Math.min(above, above(new Plateaus(model, values, PLATEAU_WIDTHS[i] * scale)));
    }
    double bound = Math.max(below, above) * (1 + 1e-12) + Math.ulp(scale);
    return Double.isFinite(bound)
        ? new Certificate(values, bound, actions)
        : Certificate.none(values);
  }

  /** Finds actions, and returns by how much at most they earn less than the values. */
  private double below(int[] actions, double enough, Optional<PolicyEquations> factors) {
    // Any policy that ends gives a lower table, so it need not be the best.
    Model errors = errors(model, values, -1, PENALTY);
    double[] start = factors.map(lu -> lu.values(errors)).orElseGet(() -> swept(errors, PENALTY));
    double[] correction = solve(errors, start, enough);
    Advantage main = new Advantage(model, values, terms);
    Advantage extra = new Advantage(model, correction, terms);
    double gap = 0;
    for (int s = 0; s < values.length; s++) {
      double best = 0;
      for (int a = 0; a < model.actions(s); a++) {
        double least = (main.of(s, a) - main.error()) + (extra.drift(s, a) - extra.error());
        if (least > best) {
          best = least;
          actions[s] = a;
        }
      }
      if (best == 0 && !model.terminal(s)) {
        return Double.POSITIVE_INFINITY;
      }
      gap = Math.max(gap, -correction[s]);
    }
    return gap;
  }

  /** Returns by how much at most the true values exceed the given ones. */
  private double above(Plateaus plateaus) {
    double[] level = plateaus.spread(values);
    Model errors = errors(plateaus.merged(), level, 1, BONUS);
    double[] correction = plateaus.spread(solve(errors, swept(errors, BONUS), 0));
    Advantage main = new Advantage(model, level, terms);
    Advantage extra = new Advantage(model, correction, terms);
    double gap = 0;
    for (int s = 0; s < values.length; s++) {
      for (int a = 0; a < model.actions(s); a++) {
        double most = (main.of(s, a) + main.error()) + (extra.drift(s, a) + extra.error());
        if (!(most <= 0)) {
          return Double.POSITIVE_INFINITY;
        }
      }
      gap = Math.max(gap, level[s] - values[s] + correction[s]);
    }
    return gap;
  }

  /**
   * Returns the model of a table's errors, with a bonus (side 1) or a penalty (-1) on every step.
   */
  private Model errors(Model of, double[] table, int side, double size) {
    Advantage advantage = new Advantage(of, table, terms);
    return of.withRewards(
        s -> true, (s, a) -> advantage.of(s, a) + side * (3 * advantage.error() + size * scale));
  }

  private double[] swept(Model errors, double size) {
    OrderedGaussSeidel sweeps = new OrderedGaussSeidel(errors, meter);
    sweeps.load(new double[values.length]);
    sweeps.run(size * scale / 4, SWEEPS * values.length);
    return sweeps.values();
  }

  private double[] solve(Model errors, double[] start, double enough) {
    ExactPolicyIteration iteration = new ExactPolicyIteration(errors, start, meter);
    iteration.run(
        0, ExactPolicyIteration.budget(model), found -> ChangeRange.largestValue(found) < enough);
    return iteration.values();
  }
}
