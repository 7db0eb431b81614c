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

  /** The evaluated policy's rows, made when they are first needed. A copy does not keep them. */
  private @Nullable FlatRows mixedRows;

  private @Nullable Policy mixedPolicy;
  private long outcomesOfPolicy;
  private int statesDone;

  /** The order's answer for the next step, kept to save asking at every step. */
  private int next;

  Sweeper(Model model, Plan plan) {
    super(model);
    this.plan = plan;
    rows = FlatRows.of(model);
    order = SweepOrder.of(model, plan);
    values = new double[model.states() + 1]; // the rows read a 0 after the last state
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

  /** Returns a state's new value: the body of the book's loop over the states. */
  abstract double backup(int state);

  /** Takes a step on a state. It is a backup, unless the sweep {@link #visitsAll}. */
  void sweepState(int state) {
    mixPolicy();
    countLookups(outcomesRead(state));
    update(state, backup(state));
  }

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
    for (int s = 0; s < model.states(); s++) {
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
    return rows == null
        ? Bellman.maxQ(model, readValues, state)
        : rows.maxQ(readValues, model.gamma(), state);
  }

  /** Returns the mean {@link #lookAhead} under the policy that is being evaluated. */
  final double meanLookAhead(Policy policy, int state) {
    if (mixedRows != null) {
      return mixedRows.q(readValues, model.gamma(), state);
    }
    int only = policy.onlyAction(state);
    return only >= 0
        ? bellmanSum(state, only)
        : policy.isUniform()
            ? Bellman.meanQ(model, readValues, state)
            : Bellman.value(model, readValues, policy, state);
  }

  /** Mixes the rows of the policy's actions once, for all the sweeps that evaluate it. */
  @SuppressWarnings("ReferenceEquality") // An improvement replaces the policy.
  private void mixPolicy() {
    Policy policy = evaluatedPolicy();
    if (policy != null && policy != mixedPolicy) {
      mixedPolicy = policy;
      boolean brief = plan.algorithm() == Algorithm.MODIFIED_POLICY_ITERATION;
      mixedRows = brief ? null : FlatRows.of(model, policy);
      outcomesOfPolicy = -1;
    }
  }

  /** Returns the outcomes that the book's backup of a state reads. */
  private long outcomesRead(int state) {
    Policy policy = evaluatedPolicy();
    if (policy == null || policy.isUniform()) {
      return model.outcomes(state);
    }
    if (policy.onlyAction(state) >= 0) {
      return model.outcomes(state, policy.onlyAction(state));
    }
    long outcomes = 0;
    for (int a = 0; a < model.actions(state); a++) {
      outcomes += policy.probability(state, a) > 0 ? model.outcomes(state, a) : 0;
    }
    return outcomes;
  }

  private long outcomesRead(int[] states, int from, int to) {
    boolean whole = to - from == states.length;
    if (whole && (evaluatedPolicy() == null || outcomesOfPolicy >= 0)) {
      return evaluatedPolicy() == null ? model.totalOutcomes() : outcomesOfPolicy;
    }
    long outcomes = 0;
    for (int i = from; i < to; i++) {
      outcomes += outcomesRead(states[i]);
    }
    outcomesOfPolicy = whole ? outcomes : outcomesOfPolicy;
    return outcomes;
  }

  /** Makes backups in one tight loop, and counts them afterwards. */
  @Override
  int batch(int most) {
    if (!order.isFixed() || visitsAll()) {
      return 0;
    }
    int[] states = order.states;
    int from = statesDone;
    statesDone += Math.min(most, states.length - from);
    mixPolicy();
    backUpEach(states, from, statesDone);
    countBackups(states, from, statesDone);
    countLookups(outcomesRead(states, from, statesDone));
    next = order.next(statesDone);
    return statesDone - from;
  }

  private void backUpEach(int[] states, int from, int to) {
    for (int i = from; i < to; i++) {
      int state = states[i];
      double value = backup(state);
      changes.record(values[state], value);
      values[state] = value;
    }
  }

  @Override
  final boolean batchEndedRound() {
    return next < 0;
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
    Backup terms =
        Bellman.explain(model, s -> readValues[s], this::bellmanSum, evaluatedPolicy(), state);
    return new Backup(state, terms.before(), backedUp(state), terms.maximises(), terms.choices());
  }

  /** Returns the value that a backup of V would give a state now. */
  private double backedUp(int state) {
    if (model.terminal(state)) {
      return 0;
    }
    mixPolicy();
    Policy policy = evaluatedPolicy();
    return policy == null ? maxLookAhead(state) : meanLookAhead(policy, state);
  }

  /** Returns how far a backup now would move a state's newest value. */
  public final double bellmanError(int state) {
    return Math.abs(backedUp(state) - values[state]);
  }

  /** Returns a state's Bellman error, and counts the outcomes read to find it. */
  double priority(int state) {
    countLookups(outcomesRead(state));
    return bellmanError(state);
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
    copy.mixedRows = null;
    copy.mixedPolicy = null;
    copy.readFrom(readValues);
    return copy;
  }

  @Override
  public final long sharedBytes() {
    return mixedRows == null ? 0 : mixedRows.bytes();
  }

  @Override
  public long bytes() {
    int perState = 16 + (plan.order() == Order.SYNCHRONOUS ? 8 : 0) + (policy() == null ? 0 : 8);
    return 256 + (long) perState * values.length + order.bytes();
  }
}
