package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Ties;
import gridsweep.solver.Work;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model's values, how exact they are, and the actions that earn them. Threads can share it. */
public final class Solution implements ActionValues {
  private final Model model;
  private final double[] values;
  private final Chooser chooser;
  private final Report report;
  private final @Nullable FlatValues flat;
  private volatile int @Nullable [] chosen;

  /** Gives each state its action. */
  interface Chooser {
    int[] choose();
  }

  /** How the values were found. */
  record Report(
      String method,
      @Nullable Order order,
      boolean converged,
      double errorBound,
      long sweeps,
      Work work,
      List<String> notes) {}

  /** Takes over the values. The chooser gives each state's action, when one is first asked for. */
  Solution(Model model, double[] values, Chooser chooser, Report report) {
    this(model, values, chooser, report, null);
  }

  /** Compares actions on the flat values, if there are any. */
  Solution(
      Model model, double[] values, Chooser chooser, Report report, @Nullable FlatValues flat) {
    this.flat = flat;
    this.model = model;
    this.values = values;
    this.chooser = chooser;
    this.report = report;
  }

  /** Returns a table that is within the tolerance of this one, and so shares its actions. */
  Solution withValues(double[] table, Report how) {
    return new Solution(model, table, this::chosen, how, flat);
  }

  /** Tells whether some values needed more digits than their error bound gives. */
  boolean refined() {
    return flat != null;
  }

  /** Returns the model that was solved. */
  public Model model() {
    return model;
  }

  /** Returns a state's value. At γ = 1 it is −∞ where endless loss cannot be ruled out. */
  public double value(int state) {
    return values[state];
  }

  /**
   * Returns the value of the state with this name.
   *
   * @throws IllegalArgumentException if there is no such state
   */
  public double value(String name) {
    int state = model.state(name);
    if (state < 0) {
      throw new IllegalArgumentException("there is no state " + name);
    }
    return values[state];
  }

  /** Returns a copy of all the values. */
  public double[] values() {
    return values.clone();
  }

  @Override
  public double q(int state, int action) {
    return Bellman.q(
        model, s -> values[s], state, Objects.checkIndex(action, model.actions(state)));
  }

  /**
   * Returns the action that the policy takes, or -1 in a terminal state. After a converged solve,
   * following it everywhere earns the values. After an evaluation it is the best of the evaluated
   * policy's likeliest actions.
   */
  public int action(int state) {
    return chosen()[state];
  }

  /** Returns the best actions: those whose q values the error cannot tell from the largest. */
  public int[] actions(int state) {
    return flat != null && !Double.isNaN(values[state])
        ? flat.best(state)
        : Ties.best(model, this, state, converged() ? 2 * errorBound() : 0);
  }

  /**
   * Returns how much less an action is worth than the best: exactly 0 for one of {@link #actions},
   * and otherwise more, even where the two q values round to the same double.
   */
  public double loss(int state, int action) {
    int[] best = actions(state);
    if (best.length == 0 || Arrays.binarySearch(best, action) >= 0) {
      return 0;
    }
    double lead =
        flat != null ? flat.lead(state, best[0], action) : q(state, best[0]) - q(state, action);
    return Math.max(lead, Double.MIN_NORMAL);
  }

  /**
   * Tells whether a policy earns these optimal values from the model's starts. It must take only
   * best actions wherever it can get to, and at γ = 1 must not circle for ever short of a reward.
   */
  public boolean isOptimal(Policy policy) {
    BitSet optimal = optimalStates(policy);
    return IntStream.range(0, model.starts()).allMatch(i -> optimal.get(model.start(i)));
  }

  /** Returns the states from which a policy earns these optimal values. */
  public BitSet optimalStates(Policy policy) {
    policy.requireFits(model);
    ActionGraph taken =
        new ActionGraph(
            model, (s, a) -> policy.probability(s, a) > 0 && Double.isFinite(values[s]));
    int[] toRest = taken.distances(s -> model.gamma() < 1 || taken.ends(s) || worthNothing(s));
    int[] toMistake =
        taken.distances(
            s ->
                s != Model.END
                    && taken.keepsAny(s)
                    && (toRest[s] == ActionGraph.UNREACHED
                        || IntStream.range(0, model.actions(s))
                            .anyMatch(a -> taken.keeps(s, a) && loss(s, a) > 0)));
    BitSet optimal = new BitSet();
    for (int s = 0; s < values.length; s++) {
      optimal.set(s, toMistake[s] == ActionGraph.UNREACHED);
    }
    return optimal;
  }

  private boolean worthNothing(int state) {
    return Math.abs(values[state])
        <= (flat != null ? flat.error(state) : converged() ? errorBound() : 0);
  }

  /** Returns the policy that takes {@link #action} everywhere. */
  public Policy policy() {
    return Policy.deterministic(model, chosen());
  }

  /** Tells whether the error bound is within the tolerance. */
  public boolean converged() {
    return report.converged();
  }

  /**
   * Returns a proved bound on every value's error, rounding included; infinite if none is known.
   */
  public double errorBound() {
    return report.errorBound();
  }

  /** Returns the sweeps made, or for methods that skip states the backups in sweeps' worth. */
  public long sweeps() {
    return report.sweeps();
  }

  /** Returns the work of finding the values. */
  public Work work() {
    return report.work();
  }

  /** Returns the name of the method that found the values. */
  public String method() {
    return report.method();
  }

  /** Returns the order of the sweeps that found the values, if a textbook method did. */
  public Optional<Order> order() {
    return Optional.ofNullable(report.order());
  }

  /** Returns sentences on what a reader of the values should know; usually there are none. */
  public List<String> notes() {
    return report.notes();
  }

  int[] chosen() {
    int[] actions = chosen;
    if (actions == null) {
      actions = chooser.choose();
      chosen = actions;
    }
    return actions;
  }
}
