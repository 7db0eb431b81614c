package gridsweep.solver.exact.linear;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Digraph;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Solves v = r + γPv for one policy after another, by sparse LU. Where all policies have much the
 * same graph, as on a slippery grid, the states are ordered once for all of them.
 */
public final class PolicyEquations {
  /** What reading and ordering an entry costs, in the unit of {@link #operations}. */
  private static final int OPERATIONS_PER_ENTRY = 200;

  /** What a run holds beside the factors, on a grid. */
  static final int BYTES_PER_STATE = 500;

  private final Model model;
  private final long moves;
  private @Nullable PolicyMatrix chain;
  private @Nullable Factors factors;

  /** The moves of all actions, if one order serves all policies. */
  private @Nullable Digraph shared;

  private long operations;

  /** How a call of {@link #factor} ended. */
  public enum Factoring {
    DONE,
    /** Under this policy some states never end. */
    SINGULAR,
    /** It would take too much work or memory. */
    TOO_COSTLY
  }

  public PolicyEquations(Model model) {
    this.model = model;
    moves = Digraph.moves(model);
  }

  /** Returns another model's equations. If it has the same moves, they take over this order. */
  public PolicyEquations of(Model other) {
    PolicyEquations equations = new PolicyEquations(other);
    if (shared != null && factors != null) {
      Digraph graph = Digraph.of(other);
      if (Arrays.equals(graph.first, shared.first) && Arrays.equals(graph.target, shared.target)) {
        equations.shared = shared;
        equations.factors = factors;
        chain = null;
      }
    }
    return equations;
  }

  /** Tells whether there is memory to begin. */
  public static boolean fit(Model model) {
    return (long) BYTES_PER_STATE * model.states() < Runtime.getRuntime().maxMemory();
  }

  /** Returns the non-terminal states in a good order for eliminating them, if there is one. */
  public static Optional<int[]> order(Model model, int[] actions, long budget) {
    return AssemblyTree.of(new PolicyMatrix(model, actions).graph, budget, false)
        .map(tree -> Arrays.stream(tree.state).filter(s -> !model.terminal(s)).toArray());
  }

  /** Factors the equations of one action in each state, within a budget of operations. */
  public Factoring factor(int[] actions, long budget) {
    chain = null;
    if (shared == null) {
      factors = null; // makes room for the new ones
      boolean alike =
          model.pairs() > model.nonTerminalStates()
              && 2 * moves <= 3L * PolicyMatrix.outcomes(model, actions);
      shared = alike ? Digraph.of(model) : null;
    }
    PolicyMatrix equations =
        shared == null
            ? new PolicyMatrix(model, actions)
            : new PolicyMatrix(model, actions, shared);
    operations = (long) OPERATIONS_PER_ENTRY * equations.weight.length;
    Factors lu = factors == null ? analyse(equations.graph, budget).orElse(null) : factors;
    factors = lu;
    if (lu == null) {
      return Factoring.TOO_COSTLY;
    }
    operations += lu.operations();
    if (equations.absorbs() || !lu.factor(equations)) {
      return Factoring.SINGULAR;
    }
    chain = equations;
    return Factoring.DONE;
  }

  private Optional<Factors> analyse(Digraph graph, long budget) {
    int reach = BandedLu.reach(graph);
    return reach <= BandedLu.WIDEST
        ? Optional.of(new BandedLu(model.states(), reach))
        : FrontPattern.of(graph, budget).filter(SparseLu::fits).map(SparseLu::new);
  }

  /** Returns the values of the policy that was factored last. */
  public double[] values() {
    return values(factored().reward);
  }

  /** Returns its values in a model that differs only in its rewards. */
  public double[] values(Model other) {
    int[] actions = factored().actions;
    double[] rewards = new double[actions.length];
    Arrays.setAll(rewards, s -> other.terminal(s) ? 0 : other.expectedReward(s, actions[s]));
    return values(rewards);
  }

  /** Returns its values if each state pays another reward. A terminal state's must be 0. */
  public double[] values(double[] rewards) {
    return Objects.requireNonNull(factors).solve(factored(), rewards);
  }

  private PolicyMatrix factored() {
    if (chain == null) {
      throw new IllegalStateException("no policy is factored");
    }
    return chain;
  }

  /**
   * Turns the factored policy's values into those of one that differs in a single state (Sherman
   * and Morrison). Declines if that would lose digits.
   */
  public boolean switchAction(double[] values, int state, int action) {
    double[] once = new double[values.length];
    once[state] = 1;
    double[] visits = values(once);
    double leaving =
        visits[state] - model.gamma() * Bellman.meanNext(model, s -> visits[s], state, action);
    if (!(leaving > 1e-3 * visits[state])) {
      return false;
    }
    double gain = (Bellman.q(model, values, state, action) - values[state]) / leaving;
    Arrays.setAll(values, s -> values[s] + gain * visits[s]);
    return true;
  }

  /** Returns the work of the last factoring. An operation is a multiplication in a dense front. */
  public long operations() {
    return operations;
  }
}
