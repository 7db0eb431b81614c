package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.Optional;

/**
 * A proof at γ = 1 for models whose nearly best actions can dawdle too long to be timed.
 *
 * <p>In a reduced model the true values lie below any table that no backup raises, and above any
 * table that some action raises in every state. Each table is the given values plus a small
 * correction, kept apart so that no digit of it is lost. Dawdling happens on plateaus of all but
 * equal values, so the upper table is exactly level there, and moving about gains exactly nothing.
 */
final class Bracket {
  /** Neighbours are on one plateau if they differ by this share of the largest value. */
  private static final double[] LEVEL = {1e-12, 1e-13, 1e-10};

  /** A step's fine and bonus, as shares of the largest value, absorb the corrections' rounding. */
  private static final double FINE = 1e-15;

  private static final double BONUS = 4e-19;
  private static final long SWEEPS = 50;
  private static final long OPERATIONS_PER_STATE = 30_000;

  private final Model model;
  private final double[] values;
  private final int terms;
  private final Effort effort;
  private final double scale;

  Bracket(Model model, double[] values, int terms, Effort effort) {
    this.model = model;
    this.values = values;
    this.terms = terms;
    this.effort = effort;
    scale = Changes.between(values, values).largestValue();
  }

  /** Returns the work to allow for one policy iteration: enough for a large grid. */
  static long budget(Model model) {
    return OPERATIONS_PER_STATE * model.states();
  }

  Optional<Certificate> prove(double tolerance) {
    int[] actions = new int[values.length];
    double below = below(actions);
    double above = Double.POSITIVE_INFINITY;
    for (int i = 0; i < LEVEL.length && above > Math.max(tolerance, below); i++) {
      above = Math.min(above, above(new Plateaus(model, values, LEVEL[i] * scale)));
    }
    double bound = Math.max(below, above) * (1 + 1e-12) + Math.ulp(scale);
    return Double.isFinite(bound)
        ? Optional.of(new Certificate(Residual.of(model, values, terms), bound, () -> actions))
        : Optional.empty();
  }

  /** Finds actions, and returns by how much at most they earn less than the values. */
  private double below(int[] actions) {
    double[] correction = correction(model, values, -1, FINE);
    Advantage rough = new Advantage(model, values, terms);
    Advantage fine = new Advantage(model, correction, terms);
    double gap = 0;
    for (int s = 0; s < values.length; s++) {
      double best = 0;
      for (int a = 0; a < model.actions(s); a++) {
        double least = (rough.of(s, a) - rough.error()) + (fine.drift(s, a) - fine.error());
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
    double[] correction = plateaus.spread(correction(plateaus.merged(), level, 1, BONUS));
    Advantage rough = new Advantage(model, level, terms);
    Advantage fine = new Advantage(model, correction, terms);
    double gap = 0;
    for (int s = 0; s < values.length; s++) {
      for (int a = 0; a < model.actions(s); a++) {
        double most = (rough.of(s, a) + rough.error()) + (fine.drift(s, a) + fine.error());
        if (!(most <= 0)) {
          return Double.POSITIVE_INFINITY;
        }
      }
      gap = Math.max(gap, level[s] - values[s] + correction[s]);
    }
    return gap;
  }

  /** Solves for a table's errors, with every action's advantage pushed to one side. */
  private double[] correction(Model of, double[] table, int side, double push) {
    Advantage advantage = new Advantage(of, table, terms);
    Model errors =
        Remainder.paying(
            of,
            s -> true,
            (s, a) -> advantage.of(s, a) + side * (3 * advantage.error() + push * scale));
    Wavefront sweeps = new Wavefront(errors, effort);
    sweeps.load(new double[table.length]);
    sweeps.run(push * scale / 4, SWEEPS * table.length);
    ExactPolicyIteration.improve(errors, sweeps, budget(model), effort);
    return sweeps.values();
  }
}
