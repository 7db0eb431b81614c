package gridsweep.solver.exact;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import gridsweep.solver.exact.graph.ActionGraph;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The best actions under a plain table of values. */
public final class GreedyActions implements BestActions {
  private final Problem problem;
  private final Model model;
  private final double[] values;
  private final double error;
  private final int @Nullable [] proved;

  /**
   * Takes over the values.
   *
   * @param error their error, or 0 to compare the table as it stands
   * @param proved a policy that is known to earn them, if there is one
   */
  public GreedyActions(Problem problem, double[] values, double error, int @Nullable [] proved) {
    this.problem = problem;
    this.values = values;
    this.error = error;
    this.proved = proved;
    model = problem.model();
  }

  @Override
  public int[] in(int state) {
    return Ties.best(model, this::q, state, 2 * error);
  }

  @Override
  public double lead(int state, int action, int other) {
    return q(state, action) - q(state, other);
  }

  @Override
  public double error(int state) {
    return error;
  }

  /** Among tied actions, takes one that leads somewhere: to an end, or off a flat level. */
  @Override
  public int[] policy() {
    if (proved != null) {
      return proved;
    }
    ActionValues open = (s, a) -> problem.mayShow(s, a) ? q(s, a) : Double.NaN;
    int[] actions = new int[values.length];
    BitSet tied = new BitSet();
    boolean flat = false;
    for (int s = 0; s < actions.length; s++) {
      int[] best = Ties.best(model, open, s, 0);
      actions[s] = model.terminal(s) ? -1 : highest(s, best);
      flat |= best.length > 1 && height(s) == 0;
      for (int a : best) {
        tied.set(model.pair(s, a));
      }
    }
    if (model.gamma() == 1) {
      new ActionGraph(model, (s, a) -> tied.get(model.pair(s, a))).pathsToEnd().follow(actions);
    }
    if (flat) {
      new ActionGraph(model, (s, a) -> tied.get(model.pair(s, a)) && height(s) == 0)
          .pathsTo(s -> s != Model.END && height(s) > 0)
          .follow(actions);
    }
    return actions;
  }

  private double q(int state, int action) {
    return Bellman.q(model, s -> values[s], state, action);
  }

  /**
   * Returns how far a value lies above its flat level, or 0 if rounding hides a step's discount.
   */
  private double height(int state) {
    double level = FlatLevels.nearest(model, state, values[state], 0);
    double height = values[state] - level;
    return Math.abs(height) * (1 - model.gamma()) < 4 * Ties.ROUNDING * Math.abs(level)
        ? 0
        : height;
  }

  /** Returns the first tied action, unless a later one leads by more than the last digits. */
  private int highest(int state, int[] tied) {
    int choice = tied.length == 0 ? 0 : tied[0];
    for (int i = 1; i < tied.length; i++) {
      double held = q(state, choice);
      choice = q(state, tied[i]) > held + 4 * Math.ulp(held) ? tied[i] : choice;
    }
    return choice;
  }
}
