package gridsweep.solver.dp;

import gridsweep.solver.Backup;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Work;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The textbook methods, one backup at a time. A step is a backup, and a round is a sweep.
 *
 * <p>It does exactly what the book says, also where that is wrong at γ = 1; {@link
 * DynamicProgramming} gives answers with a proof. Policy iteration's improvement is a sweep that
 * chooses actions and leaves the values alone; that of modified policy iteration writes them too.
 * In prioritized order, an improvement goes through the states by number.
 */
public final class Sweeper extends Stepper {
  private final Plan plan;
  private final SweepSchedule schedule;
  private final Phases phases;
  private final Settling settling;
  private final double[] values;
  private final double[] read;
  private final IntToDoubleFunction reader;
  private final IntToDoubleFunction countedError = this::countedError;
  private Phase lastPhase;

  private Sweeper(Model model, Plan plan, double[] start) {
    super(model);
    this.plan = plan;
    schedule = new SweepSchedule(model, plan);
    phases = new Phases(model, plan);
    settling = new Settling();
    values = start;
    read = plan.order() == Order.SYNCHRONOUS ? values.clone() : values;
    reader = s -> read[s];
    lastPhase = phases.phase();
    beginPhase();
    schedule.beginSweep(0);
    passEmptyQueue();
  }

  private Sweeper(Sweeper other) {
    super(other);
    plan = other.plan;
    schedule = new SweepSchedule(other.schedule);
    phases = new Phases(other.phases);
    settling = new Settling(other.settling);
    values = other.values.clone();
    read = plan.order() == Order.SYNCHRONOUS ? other.read.clone() : values;
    reader = s -> read[s];
    lastPhase = other.lastPhase;
  }

  /** Starts from all zeros. */
  public static Sweeper start(Model model, Plan plan) {
    return new Sweeper(model, plan, new double[model.states()]);
  }

  /** Starts from a copy of these values. Terminal states and values that are not finite get 0. */
  public static Sweeper start(Model model, Plan plan, double[] values) {
    if (values.length != model.states()) {
      throw new IllegalArgumentException(
          values.length + " values for " + model.states() + " states");
    }
    double[] start = new double[values.length];
    for (int s = 0; s < start.length; s++) {
      start[s] = model.terminal(s) || !Double.isFinite(values[s]) ? 0 : values[s];
    }
    return new Sweeper(model, plan, start);
  }

  @Override
  boolean step() {
    int done = (int) stepsInRound();
    if (done == 0 && phases.choosing()) {
      phases.changed().clear();
    }
    write(schedule.next(done));
    return schedule.next(done + 1) < 0;
  }

  @Override
  int upcoming() {
    return schedule.next((int) stepsInRound());
  }

  /** Backs up a state out of turn. That counts as work but not as a step, and shows at once. */
  public void backUp(int state) {
    if (model.terminal(state)) {
      return;
    }
    double before = read[state];
    write(state);
    read[state] = values[state];
    if (before != values[state]) {
      phases.disturbed();
      resume();
    }
    if (schedule.drained() && stepsInRound() > 0) {
      endRound();
    }
    passEmptyQueue();
  }

  @Override
  public Backup explain(int state) {
    return Bellman.explain(model, reader, phases.averaged(), state);
  }

  /** Returns how far a backup now would move a state's newest value. */
  public double bellmanError(int state) {
    return Math.abs(Bellman.value(model, reader, phases.averaged(), state) - values[state]);
  }

  /** Returns the method and its settings. */
  public Plan plan() {
    return plan;
  }

  /** Returns the first states of the queue, largest error first; none unless prioritized. */
  public int[] queue(int count) {
    return schedule.queue(count);
  }

  /** Returns the phase of the next backup. */
  public Phase phase() {
    return phases.phase();
  }

  /** Returns the phase of the last complete sweep, or before that the first phase. */
  public Phase lastPhase() {
    return lastPhase;
  }

  /** Returns how many improvements of the policy are complete. */
  public int improvements() {
    return phases.improvements();
  }

  /** Returns the policy being evaluated, or null in value iteration. An improvement replaces it. */
  public @Nullable Policy policy() {
    return phases.policy();
  }

  /** Tells whether the current or last improvement changed a state's action. */
  public boolean actionChanged(int state) {
    return phases.changed().get(state);
  }

  /** Returns how many actions the current or last improvement changed. */
  public int changedActions() {
    return phases.changed().cardinality();
  }

  /** Returns how many backups of the last complete sweep changed a value. */
  public int changedInLastSweep() {
    return settling.changedInLastSweep();
  }

  /** Returns the largest change of the last complete sweep. It is not the error. */
  public double largestChangeInLastSweep() {
    return settling.largestInLastSweep();
  }

  /** Returns the newest value, though a synchronous sweep still reads the one before. */
  @Override
  public double value(int state) {
    return values[state];
  }

  @Override
  public Work work() {
    return super.work().plus(new Work(0, 0, schedule.queueOperations()));
  }

  @Override
  public Sweeper copy() {
    return new Sweeper(this);
  }

  @Override
  public long bytes() {
    int forOrder =
        switch (plan.order()) {
          case SYNCHRONOUS -> 8;
          case PRIORITIZED -> 16;
          case RANDOM -> 4;
          case IN_PLACE, REVERSE -> 0;
        };
    return 256 + (long) values.length * (16 + forOrder + (policy() == null ? 0 : 8));
  }

  private void write(int state) {
    if (phases.choosing()) {
      phases.choose(state, (s, a) -> Bellman.q(model, reader, s, a));
      if (plan.algorithm() == Algorithm.POLICY_ITERATION) {
        visit(state);
        countOutcomes(state);
        return;
      }
    }
    double value = backedUp(state);
    settling.written(values[state], value);
    values[state] = value;
    countBackup(state);
    schedule.written(state, countedError);
  }

  private double countedError(int state) {
    return Math.abs(backedUp(state) - values[state]);
  }

  private double backedUp(int state) {
    countOutcomes(state);
    return Bellman.value(model, reader, phases.averaged(), state);
  }

  private void countOutcomes(int state) {
    Policy policy = phases.averaged();
    for (int a = model.actions(state) - 1; a >= 0; a--) {
      if (policy == null || policy.probability(state, a) > 0) {
        countLookups(model.outcomes(state, a));
      }
    }
  }

  @Override
  void afterRound() {
    settling.endSweep();
    if (plan.order() == Order.SYNCHRONOUS) {
      System.arraycopy(values, 0, read, 0, values.length);
    }
    schedule.beginSweep(rounds());
    lastPhase = phases.phase();
    turn(schedule.drained() || settling.settled() ? 0 : settling.largestInLastSweep());
    passEmptyQueue();
  }

  /** With every error at zero, a prioritized sweep would have no step. */
  private void passEmptyQueue() {
    if (!finished() && schedule.drained()) {
      turn(0);
    }
  }

  private void turn(double change) {
    Phase before = phases.phase();
    if (phases.endSweep(change)) {
      finish();
    } else {
      resume();
    }
    if (phases.phase() != before) {
      beginPhase();
    }
  }

  private void beginPhase() {
    if (phases.choosing()) {
      schedule.visitAll();
    } else {
      schedule.prioritize(countedError);
    }
  }
}
