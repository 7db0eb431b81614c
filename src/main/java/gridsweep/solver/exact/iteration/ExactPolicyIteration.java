package gridsweep.solver.exact.iteration;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import gridsweep.solver.exact.graph.ActionGraph;
import gridsweep.solver.exact.graph.ShortestPaths;
import gridsweep.solver.exact.graph.Structure;
import gridsweep.solver.exact.linear.PolicyEquations;
import gridsweep.solver.exact.linear.PolicyEquations.Factoring;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Policy iteration that solves each policy's linear system, however slowly its chain mixes.
 *
 * <p>It improves the policy in place, in each direction by turns. A state's gain is then seen by
 * the states after it, so a change can cross the whole model in one round.
 */
public final class ExactPolicyIteration {
  /** What a sweep's reading of one outcome costs, in the operations of {@link PolicyEquations}. */
  static final int OPERATIONS_PER_OUTCOME = 10;

  private static final long OPERATIONS_PER_STATE = 1_000_000;

  private static final int LARGE = 5_000;

  private final Model model;
  private final WorkMeter meter;
  private final PolicyEquations equations;
  private final int[] actions;
  private final double[] q;
  private final @Nullable Shortlists shortlists;
  private double[] values;
  private double residual;
  private boolean descending;

  /** Starts from the greedy policy of some values, which it takes over. */
  public ExactPolicyIteration(Model model, double[] start, WorkMeter meter) {
    this.model = model;
    this.meter = meter;
    equations = new PolicyEquations(model);
    actions = new int[model.states()];
    q = new double[Structure.mostActions(model)];
    shortlists = q.length < Shortlists.MANY_ACTIONS ? null : new Shortlists(model, q.length);
    values = start;
    descending = Structure.leadsUpwards(model);
  }

  /** Returns the work to allow for one run: enough for a large grid. */
  public static long budget(Model model) {
    return OPERATIONS_PER_STATE * model.states();
  }

  /** Tells whether the policy became stable, or the residual small enough, within the budget. */
  public boolean run(double target, long budget) {
    return run(target, budget, table -> false);
  }

  /** Also stops, with success, at the first values that are enough for the caller. */
  public boolean run(double target, long budget, Predicate<double[]> enough) {
    if (q.length > 1) {
      improve();
    }
    for (long left = budget; left > 0; ) {
      Factoring factoring = equations.factor(actions, left);
      // Improvement leads to such a policy only if a loop gains, which the values then show.
      if (factoring == Factoring.SINGULAR && left == budget) {
        makeProper(model, actions);
        factoring = equations.factor(actions, left);
      }
      if (factoring != Factoring.DONE) {
        return false;
      }
      values = equations.values();
      left -= equations.operations() + OPERATIONS_PER_OUTCOME * model.totalOutcomes();
      meter.add(model.nonTerminalStates(), equations.operations() / OPERATIONS_PER_OUTCOME);
      double before = residual;
      if (!improve() || residual <= target || stalls(before) || enough.test(values)) {
        return true;
      }
    }
    return false;
  }

  /**
   * On a large plateau at γ = 1, dozens of rounds can go on gains that are barely above rounding.
   */
  private boolean stalls(double before) {
    return model.gamma() == 1
        && model.states() > LARGE
        && residual > before / 2
        && residual < 100 * Ties.ROUNDING * model.largestReward();
  }

  public double[] values() {
    return values;
  }

  /** Returns a bound on the residual of {@link #values}, but for rounding. */
  double residual() {
    return residual;
  }

  @Nullable Shortlists shortlists() {
    return shortlists;
  }

  /** Returns the equations, with the factors of the last policy that was evaluated. */
  PolicyEquations equations() {
    return equations;
  }

  /** Returns the greedy policy, changed where at γ = 1 it would never end. */
  public static int[] properGreedyPolicy(Model model, double[] values) {
    int[] actions = new int[model.states()];
    makeGreedy(model, values, actions);
    makeProper(model, actions);
    return actions;
  }

  /** Replaces the actions that are not among the best. */
  public static void makeGreedy(Model model, double[] values, int[] actions) {
    double[] q = new double[Structure.mostActions(model)];
    for (int s = 0; s < actions.length; s++) {
      if (model.actions(s) > 1) {
        int best = Bellman.greedy(model, values, s, q);
        actions[s] = q[best] - q[actions[s]] > tie(model, s, best, q) ? best : actions[s];
      }
    }
  }

  private static void makeProper(Model model, int[] actions) {
    if (model.gamma() == 1) {
      ShortestPaths taken = new ActionGraph(model, (s, a) -> a == actions[s]).pathsToEnd();
      new ActionGraph(model, (s, a) -> !taken.arrives(s)).pathsTo(taken::arrives).follow(actions);
    }
  }

  /** Returns the lead of the best action that rounding alone could explain. */
  private static double tie(Model model, int s, int best, double[] q) {
    return Ties.ROUNDING * (Math.abs(q[best]) + Math.abs(model.expectedReward(s, best)));
  }

  /** Sweeps once, and tells whether an action changed. */
  private boolean improve() {
    boolean changed = false;
    boolean moved = false;
    double largest = 0;
    if (shortlists != null) {
      shortlists.begin(values);
    }
    for (int i = 0; i < actions.length; i++) {
      int s = descending ? actions.length - 1 - i : i;
      if (!model.terminal(s)) {
        int best =
            shortlists == null
                ? Bellman.greedy(model, values, s, q)
                : shortlists.greedy(values, s, actions[s], q, largest);
        double tie = tie(model, s, best, q);
        double change = Math.abs(q[best] - values[s]);
        largest = change <= largest ? largest : Math.max(largest, change);
        if (q[best] - q[actions[s]] > tie) {
          actions[s] = best;
          changed = true;
        }
        if (change > tie) {
          values[s] = q[best];
          moved = true;
        }
      }
    }
    descending = !descending;
    residual = moved ? 2 * largest : largest;
    meter.add(model.nonTerminalStates(), model.totalOutcomes());
    return changed;
  }
}
