package gridsweep.solver;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Builds a model of any size from a stream of states, their actions and their outcomes.
 *
 * <pre>{@code
 * ModelBuilder coin = new ModelBuilder(2);
 * coin.state().action("toss").outcome(0, 0.5, 0).outcome(1, 0.5, 1);
 * coin.state(); // no action: terminal
 * Model model = coin.build(0.9, StateNames.numbers(2));
 * }</pre>
 *
 * <p>Outcomes with the same next state and reward add up, and those with no chance are dropped. An
 * action's probabilities must sum to 1, but for the rounding of their digits: 0.333 three times is
 * rescaled. {@link #build} reports the first fault.
 */
public final class ModelBuilder {
  private static final int CHOICE_INTS = TransitionTables.CHOICE_INTS;

  private final int[] shape;
  private final int[] firstSuccessor;
  private final int[] slotByNext;
  private final ListPool shapes = new ListPool(CHOICE_INTS);
  private final ListPool rows = new ListPool(1);
  private final ListPool rewards = new ListPool(0);
  private final Map<String, Integer> actionNumbers = new LinkedHashMap<>();
  private final Map<Integer, Double> starts = new LinkedHashMap<>();
  private final OutcomeBuffer outcomes = new OutcomeBuffer();
  private int[] successor = new int[16];
  private int[] widthByShape = new int[16];
  private int[] choiceInts = new int[4 * CHOICE_INTS];
  private double[] choiceRewards = new double[4];
  private int state = -1;
  private int stored;
  private int width;
  private int actions;
  private boolean built;
  private @Nullable String action;
  private @Nullable Fault fault;

  private boolean normalizes;
  private int rescaledActions;
  private @Nullable Fault firstRescaled;

  private record Fault(int state, String action, String problem) {
    String describe(StateNames names) {
      return "state " + names.name(state) + ", action " + action + ": " + problem;
    }
  }

  /** Starts a model with this many states. Those that are never opened are terminal. */
  public ModelBuilder(int states) {
    if (states < 1) {
      throw new InvalidModelException("a model needs at least one state");
    }
    shape = new int[states];
    firstSuccessor = new int[states];
    slotByNext = new int[states + 1];
    shapes.intern(choiceInts, choiceRewards, 0); // shape 0 is a terminal state's
  }

  /** Rescales the probabilities of the actions to come to a sum of 1, whatever their sum is. */
  public ModelBuilder normalize() {
    normalizes = true;
    return this;
  }

  /** Opens the next state; the first is state 0. */
  public ModelBuilder state() {
    if (state + 1 == shape.length) {
      throw new IllegalStateException("all " + shape.length + " states are open already");
    }
    closeState();
    state++;
    return this;
  }

  /**
   * Adds a whole state that differs from an earlier one only in its next states. That is several
   * times as fast as listing its outcomes.
   *
   * @param replacement gives the state that takes the place of each of the earlier one's next
   *     states, and a different one for each
   */
  public ModelBuilder stateLike(int earlier, IntUnaryOperator replacement) {
    Objects.checkIndex(earlier, state + 1);
    state();
    shape[state] = shape[earlier];
    for (int i = 0; i < widthByShape[shape[earlier]]; i++) {
      int next = replacement.applyAsInt(successor[firstSuccessor[earlier] + i]);
      if (next < Model.END || next >= shape.length || slot(next) != i) {
        throw new InvalidModelException("state " + next + " does not exist, or comes twice");
      }
    }
    storeSuccessors();
    return this;
  }

  /** Opens the next action of the open state. */
  public ModelBuilder action(String name) {
    if (built) {
      throw new IllegalStateException("the model is built already");
    }
    if (state < 0) {
      throw new IllegalStateException("open a state before its actions");
    }
    closeAction();
    action = name;
    return this;
  }

  /**
   * Adds a whole action that moves like one of an earlier state, and pays one reward. It is for
   * dense models, in which every action can lead to all of the same states.
   */
  public ModelBuilder actionLike(String name, int earlier, int earlierAction, double reward) {
    action(name);
    action = null;
    int row = shapes.get(shape[Objects.checkIndex(earlier, state)], earlierAction, 0);
    int from = firstSuccessor[earlier];
    int count = widthByShape[shape[earlier]];
    for (int i = width == 0 ? 0 : count; i < count; i++) {
      slot(successor[from + i]);
    }
    boolean dense = rows.length(row) == count && rows.get(row, count - 1, 0) == count - 1;
    if (!dense
        || !Arrays.equals(successor, from, from + count, successor, stored, stored + width)) {
      reject(name, "it must lead to all the next states of both states");
    } else if (!Double.isFinite(reward)) {
      reject(name, "a reward must be a finite number, not " + reward);
    }
    addChoice(name, row, rewards.intern(choiceInts, new double[] {reward + 0.0}, 1), reward + 0.0);
    return this;
  }

  /** Adds an outcome to the open action; {@code next} is a state or {@link Model#END}. */
  public ModelBuilder outcome(int next, double probability, double reward) {
    if (action == null) {
      throw new IllegalStateException("open an action before its outcomes");
    }
    if (next < Model.END || next >= shape.length) {
      reject(action, "there is no state " + next);
    } else if (!(probability >= 0)) {
      reject(action, Probabilities.outOfRange(probability));
    } else if (!Double.isFinite(reward)) {
      reject(action, "a reward must be a finite number, not " + reward);
    } else if (probability > 0) {
      outcomes.add(slot(next), probability, reward);
    }
    return this;
  }

  /** Lets episodes begin in a state, with a chance in proportion to the weight. */
  public ModelBuilder start(int first, double weight) {
    if (first < 0 || first >= shape.length || !(weight >= 0) || Double.isInfinite(weight)) {
      throw new InvalidModelException("cannot start in state " + first + " with weight " + weight);
    }
    if (weight > 0) {
      starts.merge(first, weight, Double::sum);
    }
    return this;
  }

  /**
   * Finishes the model. The builder must not be used again.
   *
   * @throws InvalidModelException naming the state and the action of the first fault
   */
  public Model build(double gamma, StateNames names) {
    closeState();
    state = shape.length - 1;
    built = true;
    if (fault != null) {
      throw new InvalidModelException(fault.describe(names));
    }
    int[] padded = new int[stored + TransitionTables.STENCIL];
    System.arraycopy(successor, 0, padded, 0, stored);
    TransitionTables tables =
        new TransitionTables(
            shape,
            firstSuccessor,
            padded,
            shapes,
            rows.first(),
            rows.column(0),
            rows.doubles(),
            rewards,
            actionNumbers.keySet().toArray(new String[0]));
    return new Model(
        tables,
        gamma,
        names,
        starts.isEmpty() ? StartDistribution.anywhere(tables) : StartDistribution.weighted(starts),
        null);
  }

  /** Says which probabilities of the finished model were rescaled, if any were. */
  Optional<String> rescaling(StateNames names) {
    String others =
        rescaledActions > 1 ? ", as were those of " + (rescaledActions - 1) + " more" : "";
    return Optional.ofNullable(firstRescaled)
        .map(first -> first.describe(names) + ", and were rescaled" + others);
  }

  private int slot(int next) {
    int slot = slotByNext[next + 1];
    if (slot < width && successor[stored + slot] == next) {
      return slot;
    }
    if (stored + width == successor.length) {
      successor = Arrays.copyOf(successor, successor.length + successor.length / 2);
    }
    successor[stored + width] = next;
    slotByNext[next + 1] = width;
    return width++;
  }

  private void closeAction() {
    if (action == null) {
      return;
    }
    double sum = outcomes.normalise();
    if (!(normalizes ? sum > 0 && Double.isFinite(sum) : outcomes.roundingExplains(sum))) {
      reject(action, Probabilities.describe(sum));
    } else if (Math.abs(sum - 1) > Probabilities.FLOAT_ERROR && rescaledActions++ == 0) {
      firstRescaled = new Fault(state, action, Probabilities.describe(sum));
    }
    addChoice(action, outcomes.row(rows), outcomes.rewardList(rewards), outcomes.expectedReward());
    outcomes.clear();
    action = null;
  }

  private void addChoice(String name, int row, int rewardList, double expectedReward) {
    if (actions == choiceRewards.length) {
      choiceRewards = Arrays.copyOf(choiceRewards, actions * 2);
      choiceInts = Arrays.copyOf(choiceInts, actions * 2 * CHOICE_INTS);
    }
    Integer number = actionNumbers.get(name);
    if (number == null) {
      number = actionNumbers.size();
      actionNumbers.put(name, number);
    }
    choiceInts[actions * CHOICE_INTS] = row;
    choiceInts[actions * CHOICE_INTS + 1] = rewardList;
    choiceInts[actions * CHOICE_INTS + 2] = number;
    choiceRewards[actions++] = expectedReward;
  }

  private void closeState() {
    closeAction();
    if (actions == 0) {
      return;
    }
    shape[state] = shapes.intern(choiceInts, choiceRewards, actions);
    if (shape[state] == widthByShape.length) {
      widthByShape = Arrays.copyOf(widthByShape, 2 * widthByShape.length);
    }
    widthByShape[shape[state]] = width;
    storeSuccessors();
  }

  private void storeSuccessors() {
    // Dense models list the same successors again and again; sharing lets rows be summed once.
    boolean repeated =
        stored >= width
            && Arrays.equals(successor, stored - width, stored, successor, stored, stored + width);
    stored += repeated ? 0 : width;
    firstSuccessor[state] = stored - width;
    width = 0;
    actions = 0;
  }

  private void reject(String actionName, String problem) {
    if (fault == null) {
      fault = new Fault(state, actionName, problem);
    }
  }
}
