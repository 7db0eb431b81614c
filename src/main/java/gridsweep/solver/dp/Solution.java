package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Work;
import gridsweep.solver.exact.SolverResult;
import gridsweep.solver.exact.graph.ActionGraph;
import gridsweep.solver.exact.graph.ShortestPaths;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model's values, how exact they are, and the actions that earn them. Threads can share it. */
public final class Solution implements ActionValues {
  private final Model model;
  private final double[] values;
  private final SolverResult result;
  private final @Nullable Order order;
  private final OptionalInt iterations;
  private volatile int @Nullable [] chosen;

  Solution(Model model, SolverResult result, @Nullable Order order) {
    this(model, result, order, OptionalInt.empty());
  }

  Solution(Model model, SolverResult result, @Nullable Order order, OptionalInt iterations) {
    this.iterations = iterations;
    this.model = model;
    this.result = result;
    this.order = order;
    values = result.values();
  }

  /** Returns the improvements of the policy, if policy iteration or its modified form was used. */
  public OptionalInt iterations() {
    return iterations;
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
    return Bellman.q(model, values, state, Objects.checkIndex(action, model.actions(state)));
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
    return Double.isNaN(values[state]) ? new int[0] : result.actions().in(state);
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
    return Math.max(result.actions().lead(state, best[0], action), Double.MIN_NORMAL);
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
    ShortestPaths toEnd = taken.pathsTo(s -> model.gamma() < 1 || model.ends(s) || worthNothing(s));
    ShortestPaths toMistake =
        taken.pathsTo(
            s -> s != Model.END && taken.keepsAny(s) && (!toEnd.arrives(s) || loses(policy, s)));
    BitSet optimal = new BitSet();
    for (int s = 0; s < values.length; s++) {
      optimal.set(s, !toMistake.arrives(s));
    }
    return optimal;
  }

  private boolean worthNothing(int state) {
    return Math.abs(values[state]) <= result.actions().error(state);
  }

  private boolean loses(Policy policy, int state) {
    int[] best = actions(state);
    return IntStream.range(0, model.actions(state))
        .anyMatch(a -> policy.probability(state, a) > 0 && Arrays.binarySearch(best, a) < 0);
  }

  /** Returns the policy that takes {@link #action} everywhere. */
  public Policy policy() {
    return Policy.deterministic(model, chosen());
  }

  /** Tells whether the error bound is within the tolerance. */
  public boolean converged() {
    return result.converged();
  }

  /**
   * Returns a proved bound on every value's error, rounding included; infinite if none is known.
   */
  public double errorBound() {
    return result.errorBound();
  }

  /**
   * Returns the sweeps made, or for a method that skips states its backups per non-terminal state.
   */
  public long sweeps() {
    return result.sweeps();
  }

  /** Returns the work of finding the values. */
  public Work work() {
    return result.work();
  }

  /** Returns the name of the method that found the values. */
  public String method() {
    return result.method();
  }

  /** Returns the order of the sweeps that found the values, if a textbook method did. */
  public Optional<Order> order() {
    return Optional.ofNullable(order);
  }

  /** Returns sentences on what a reader of the values should know; usually there are none. */
  public List<String> notes() {
    return result.notes();
  }

  SolverResult result() {
    return result;
  }

  private int[] chosen() {
    int[] actions = chosen;
    if (actions == null) {
      actions = result.actions().policy();
      chosen = actions;
    }
    return actions;
  }
}
