package gridsweep.solver.dp;

import gridsweep.solver.Backup;
import gridsweep.solver.Bellman;
import gridsweep.solver.FlatRows;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Work;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A method that sweeps a table of values V in some {@link Order}. A step is a backup, and a round
 * is a sweep.
 *
 * <p>The subclasses do exactly what the book says, even where that gives a wrong answer at γ = 1.
 * {@link DynamicProgramming} gives answers with a proved error bound.
 */
public abstract class Sweeper extends Stepper {
  final Plan plan;
  private final @Nullable FlatRows rows;
  private SweepOrder order;
  private SweepChanges changes = new SweepChanges();
  private double[] values;

  /** What backups read: {@code values} itself or, if synchronous, its copy from the last sweep. */
  private double[] readValues;

  private int statesDone;

  /** The order's answer for the next step, kept to save asking at every step. */
  private int next;

  Sweeper(Model model, Plan plan) {
    super(model);
    this.plan = plan;
    rows = FlatRows.of(model);
    order = SweepOrder.of(model, plan);
    values = new double[model.states()];
    readValues = values;
  }

  /** Starts the plan's algorithm from all zeros. */
  public static Sweeper start(Model model, Plan plan) {
    return start(model, plan, new double[model.states()]);
  }

  /** Starts from a copy of these values. Terminal states and values that are not finite get 0. */
  public static Sweeper start(Model model, Plan plan, double[] values) {
    if (values.length != model.states()) {
      throw new IllegalArgumentException(
          values.length + " values for " + model.states() + " states");
    }
    Sweeper sweeper =
        switch (plan.algorithm()) {
          case EVALUATION -> new PolicyEvaluation(model, plan);
          case VALUE_ITERATION -> new ValueIteration(model, plan);
          case POLICY_ITERATION -> new PolicyIteration(model, plan);
          case MODIFIED_POLICY_ITERATION -> new ModifiedPolicyIteration(model, plan);
        };
    sweeper.begin(state -> values[state]);
    return sweeper;
  }

  /** The body of the book's loop over the states. */
  abstract void sweepState(int state);

  /** Decides what follows a sweep whose largest change was {@code delta}. */
  abstract void afterSweep(double delta);

  /** Returns the policy that backups average over now, or null if they take the maximum. */
  @Nullable Policy evaluatedPolicy() {
    return null;
  }

  /** Tells whether this sweep must visit every state, whatever the order. */
  boolean visitsAll() {
    return false;
  }

  /** V(s) ← value. */
  final void update(int state, double value) {
    update(state, value, values[state], value);
  }

  /** V(s) ← value, as the result of an entry of another table changing. */
  final void update(int state, double value, double entryBefore, double entryAfter) {
    changes.record(entryBefore, entryAfter);
    values[state] = value;
    countBackup(state);
  }

  final void begin(IntToDoubleFunction initial) {
    for (int s = 0; s < values.length; s++) {
      double value = initial.applyAsDouble(s);
      values[s] = model.terminal(s) || !Double.isFinite(value) ? 0 : value;
    }
    readFrom(values);
    order.beginPhase(this);
    order.beginSweep(0);
    findNextState();
  }

  private void readFrom(double[] lastSweep) {
    readValues = plan.order() == Order.SYNCHRONOUS ? lastSweep.clone() : values;
  }

  @Override
  final double bellmanSum(int state, int action) {
    return rows == null
        ? Bellman.q(model, readValues, state, action)
        : rows.q(readValues, model.gamma(), model.pair(state, action));
  }

  /** Returns the largest {@link #lookAhead} of a state's actions. */
  final double maxLookAhead(int state) {
    countLookups(model.outcomes(state));
    return rows == null
        ? Bellman.maxQ(model, readValues, state)
        : rows.maxQ(readValues, model.gamma(), state);
  }

  /** Returns the mean {@link #lookAhead} of a state's actions. */
  final double meanLookAhead(int state) {
    countLookups(model.outcomes(state));
    return rows == null
        ? Bellman.meanQ(model, readValues, state)
        : rows.meanQ(readValues, model.gamma(), state);
  }

  @Override
  int stepWithinRound(int most) {
    if (!order.isFixed()) {
      return 0;
    }
    int[] states = order.states;
    int count = Math.min(most, states.length - 1 - statesDone);
    for (int i = statesDone, end = i + count; i < end; i++) {
      sweepState(states[i]);
    }
    statesDone += count;
    next = states[statesDone];
    return count;
  }

  @Override
  boolean step() {
    int state = upcoming();
    sweepState(state);
    return leave(state);
  }

  /** Moves on from a state, and tells whether the sweep is over. */
  final boolean leave(int state) {
    order.updated(state, this);
    next = order.next(++statesDone);
    return next < 0;
  }

  @Override
  final int upcoming() {
    return next;
  }

  @Override
  void afterRound() {
    statesDone = 0;
    changes.endSweep();
    if (plan.order() == Order.SYNCHRONOUS) {
      System.arraycopy(values, 0, readValues, 0, values.length);
    }
    order.beginSweep(rounds());
    endSweep(order.isEmpty() || changes.settled() ? 0 : changes.largestInLastSweep());
    findNextState();
  }

  private void findNextState() {
    // With every Bellman error at zero, a prioritized sweep would have no step.
    if (!finished() && order.isEmpty()) {
      endSweep(0);
    }
    next = order.next(statesDone);
  }

  private void endSweep(double delta) {
    boolean visitedAll = visitsAll();
    resume();
    afterSweep(delta);
    if (visitsAll() != visitedAll) {
      order.beginPhase(this);
    }
  }

  /** Backs up a state out of turn. That counts as work but not as a step, and shows at once. */
  public void backUp(int state) {
    if (model.terminal(state)) {
      return;
    }
    double before = readValues[state];
    sweepState(state);
    order.updated(state, this);
    readValues[state] = values[state];
    if (before != values[state]) {
      changedOutOfTurn();
    }
    if (order.isEmpty() && stepsInRound() > 0) {
      endRound();
    }
    findNextState();
  }

  void changedOutOfTurn() {
    resume();
  }

  @Override
  public final Backup explain(int state) {
    return Bellman.explain(model, readValues, evaluatedPolicy(), state);
  }

  /** Returns how far a backup now would move a state's newest value. */
  public final double bellmanError(int state) {
    return Math.abs(Bellman.value(model, readValues, evaluatedPolicy(), state) - values[state]);
  }

  /** Returns a state's Bellman error, and counts the outcomes read to find it. */
  double priority(int state) {
    Policy policy = evaluatedPolicy();
    double value =
        policy == null ? maxLookAhead(state) : PolicyEvaluation.expected(this, policy, state);
    return Math.abs(value - values[state]);
  }

  /** Returns the method and its settings. */
  public final Plan plan() {
    return plan;
  }

  /** Returns the policy being evaluated, or null in value iteration. An improvement replaces it. */
  public @Nullable Policy policy() {
    return evaluatedPolicy();
  }

  /** Returns how many improvements of the policy are complete. */
  public int improvements() {
    return 0;
  }

  /** Returns the first states of the queue, largest error first; none unless prioritized. */
  public final int[] queue(int count) {
    return order.queue(count);
  }

  /** Returns how many backups of the last complete sweep changed a value. */
  public final int changedInLastSweep() {
    return changes.changedInLastSweep();
  }

  /** Returns the largest change of the last complete sweep. It is not the error. */
  public final double largestChangeInLastSweep() {
    return changes.largestInLastSweep();
  }

  /** Returns the newest value, though a synchronous sweep still reads the one before. */
  @Override
  public final double value(int state) {
    return values[state];
  }

  @Override
  public final Work work() {
    return super.work().plus(new Work(0, 0, order.queueOperations()));
  }

  @Override
  public Sweeper copy() {
    Sweeper copy = (Sweeper) super.copy();
    copy.order = order.copy();
    copy.changes = new SweepChanges(changes);
    copy.values = values.clone();
    copy.readFrom(readValues);
    return copy;
  }

  @Override
  public long bytes() {
    int perState = 16 + (plan.order() == Order.SYNCHRONOUS ? 8 : 0) + (policy() == null ? 0 : 8);
    return 256 + (long) perState * values.length + order.bytes();
  }
}
