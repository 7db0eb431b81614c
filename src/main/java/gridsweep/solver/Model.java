package gridsweep.solver;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A finite Markov decision process. It is immutable, so threads can share it.
 *
 * <p>States are numbered from 0, actions from 0 within their state, and outcomes from 0 within
 * their action. A state with no action is terminal and worth 0. Outcomes keep their own rewards,
 * and every outcome has a positive probability.
 *
 * <p>Solvers call the methods that take numbers in their inner loops, so those do not check that an
 * action or an outcome exists: stay below {@link #actions} and {@link #outcomes}.
 */
public final class Model {
  /** The next state of an outcome after which nothing more is earned. */
  public static final int END = -1;

  final TransitionTables tables;
  private final double gamma;
  private final StateNames names;
  private final StartDistribution starts;
  private final @Nullable RandomRewards randomRewards;

  Model(
      TransitionTables tables,
      double gamma,
      StateNames names,
      StartDistribution starts,
      @Nullable RandomRewards randomRewards) {
    if (!(gamma >= 0 && gamma <= 1)) {
      throw new InvalidModelException("gamma must be from 0 to 1, not " + gamma);
    }
    this.tables = tables;
    this.gamma = gamma;
    this.names = names;
    this.starts = starts;
    this.randomRewards = randomRewards;
  }

  /** Starts a model whose states and actions are given by name, in any order. */
  public static NamedModelBuilder builder() {
    return new NamedModelBuilder();
  }

  /** Returns the number of states. */
  public int states() {
    return tables.shape.length;
  }

  /** Returns the number of states that have an action. */
  public int nonTerminalStates() {
    return tables.nonTerminalStates;
  }

  /** Tells whether there is a terminal state or an outcome that leads to {@link #END}. */
  public boolean canEnd() {
    return tables.canEnd;
  }

  /** Returns the largest absolute reward of any outcome. */
  public double largestReward() {
    return tables.largestReward;
  }

  /** Returns the least that any action costs on average, or 0 if some action costs nothing. */
  public double leastCost() {
    return tables.leastCost;
  }

  /** Returns the largest number of outcomes of any action. */
  public int mostOutcomes() {
    return tables.mostOutcomes;
  }

  /** Returns the number of outcomes of all actions together. */
  public long totalOutcomes() {
    return tables.totalOutcomes;
  }

  /** Returns the names of the states. */
  public StateNames names() {
    return names;
  }

  /** Returns the discount, from 0 to 1. */
  public double gamma() {
    return gamma;
  }

  /** Returns this model with another discount, in constant time. */
  public Model withGamma(double discount) {
    return new Model(tables, discount, names, starts, randomRewards);
  }

  /**
   * Returns a model with the same moves, in which every outcome of an action pays a given reward.
   *
   * @param acting the states that keep their actions; the others become terminal
   */
  public Model withRewards(IntPredicate acting, ActionValues rewards) {
    return new Model(tables.withRewards(acting, rewards), gamma, names, starts, null);
  }

  /** Returns the number of actions in a state. */
  public int actions(int state) {
    return tables.firstPair[state + 1] - tables.firstPair[state];
  }

  /** Tells whether a state has no action. */
  public boolean terminal(int state) {
    return actions(state) == 0;
  }

  /** Tells whether the episode ends on reaching a next state: a terminal one, or {@link #END}. */
  public boolean ends(int next) {
    return next == END || terminal(next);
  }

  /** Returns the number of state-action pairs. */
  public int pairs() {
    return tables.firstPair[states()];
  }

  /** Returns the number of a pair. Pairs are numbered from 0, by state and then by action. */
  public int pair(int state, int action) {
    return tables.firstPair[state] + action;
  }

  /** Returns the number of outcomes of an action. */
  public int outcomes(int state, int action) {
    int row = row(state, action);
    return tables.firstOutcome[row + 1] - tables.firstOutcome[row];
  }

  /** Returns the number of outcomes of all of a state's actions. */
  public int outcomes(int state) {
    return tables.shapeOutcomes[tables.shape[state]];
  }

  /** Returns the state that an outcome leads to, or {@link #END}. */
  public int next(int state, int action, int outcome) {
    return successor(state, slot(state, action, outcome));
  }

  /** Returns the probability of an outcome. */
  public double probability(int state, int action, int outcome) {
    return tables.probability[tables.firstOutcome[row(state, action)] + outcome];
  }

  /** Returns the reward of an outcome. */
  public double reward(int state, int action, int outcome) {
    int list = tables.rewardList[tables.choice(state, action)];
    // An action whose outcomes all pay the same keeps one reward.
    return tables
        .reward[Math.min(tables.firstReward[list] + outcome, tables.firstReward[list + 1] - 1)];
  }

  /** Returns what sampling pays instead of {@link #reward}, if the rewards here are only means. */
  public Optional<RandomRewards> randomRewards() {
    return Optional.ofNullable(randomRewards);
  }

  /** Returns this model with rewards to sample, which must have each action's mean reward. */
  public Model withRandomRewards(RandomRewards rewards) {
    return new Model(tables, gamma, names, starts, rewards);
  }

  /** Returns the mean reward of an action. */
  public double expectedReward(int state, int action) {
    return tables.expectedReward[tables.choice(state, action)];
  }

  /** Returns how many different next states, {@link #END} included, a state's actions have. */
  public int successors(int state) {
    return tables.width[tables.shape[state]];
  }

  /** Returns one of a state's different next states, or {@link #END}. */
  public int successor(int state, int slot) {
    return tables.successor[tables.firstSuccessor[state] + slot];
  }

  /** Returns the place of an outcome's next state among the state's {@link #successors}. */
  public int slot(int state, int action, int outcome) {
    return tables.slot[tables.firstOutcome[row(state, action)] + outcome];
  }

  /** Returns the number of different {@link #shape}s. */
  public int shapes() {
    return tables.width.length;
  }

  /**
   * Returns a number shared by the states that differ only in their {@link #successor}s. What
   * depends on actions, slots, probabilities and rewards can be worked out once for each shape.
   */
  public int shape(int state) {
    return tables.shape[state];
  }

  /** Tells whether every state has the same {@link #successor}s in the same slots. */
  public boolean sharesSuccessors() {
    return tables.sharesSuccessors;
  }

  /** Returns the number of different {@link #row}s. */
  public int rows() {
    return tables.firstOutcome.length - 1;
  }

  /** Tells whether another model's {@link #row}s are the same as these, number by number. */
  public boolean hasRowsOf(Model other) {
    return Arrays.equals(tables.firstOutcome, other.tables.firstOutcome)
        && Arrays.equals(tables.slot, other.tables.slot)
        && Arrays.equals(tables.probability, other.tables.probability);
  }

  /** Returns a number shared by the actions whose outcomes have equal slots and probabilities. */
  public int row(int state, int action) {
    return tables.row[tables.choice(state, action)];
  }

  /** Returns the name of a state. */
  public String stateName(int state) {
    return names.name(state);
  }

  /** Returns the state with this name, or -1. */
  public int state(String name) {
    return names.state(name);
  }

  /** Returns the name of an action. */
  public String actionName(int state, int action) {
    Objects.checkIndex(action, actions(state));
    return tables.actionNames[tables.name[tables.choice(state, action)]];
  }

  /** Returns the action of a state that has this name, or -1. */
  public int action(int state, String name) {
    for (int a = 0; a < actions(state); a++) {
      if (actionName(state, a).equals(name)) {
        return a;
      }
    }
    return -1;
  }

  /** Returns how many states an episode can begin in: by default, all the non-terminal ones. */
  public int starts() {
    return starts.states.length;
  }

  /** Returns one of the states that an episode can begin in. */
  public int start(int index) {
    return starts.states[index];
  }

  /** Returns the chance that an episode begins in {@code start(index)}. */
  public double startProbability(int index) {
    return starts.probability(index);
  }

  /** Returns this model with every episode beginning in one of these states, each as likely. */
  public Model withStart(int state, int... others) {
    Map<Integer, Double> weights = new LinkedHashMap<>();
    weights.put(Objects.checkIndex(state, states()), 1.0);
    for (int other : others) {
      weights.put(Objects.checkIndex(other, states()), 1.0);
    }
    return new Model(tables, gamma, names, StartDistribution.weighted(weights), randomRewards);
  }
}
