package gridsweep.solver.dp;

import gridsweep.solver.Backup;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Solver;
import gridsweep.solver.Ties;
import gridsweep.solver.Work;
import gridsweep.solver.exact.iteration.WorkMeter;
import java.util.Arrays;

/**
 * A planning method that can be run one backup at a time. This class does the stepping, counting
 * and copying, so that each subclass holds only its algorithm.
 */
public abstract class Stepper implements Solver, Cloneable {
  final Model model;

  private long[] updates;

  /** The batches that backed up every state, which {@link #updates} leaves out. */
  private long wholeSweeps;

  private long steps;
  private long rounds;
  private int stepsInRound;
  private long backups;
  private long lookups;
  private int lastState = -1;
  private boolean finished;
  private Work reported = Work.NONE;

  Stepper(Model model) {
    this.model = model;
    updates = new long[model.states()];
    finished = model.nonTerminalStates() == 0;
  }

  /** Takes one step, and tells whether it completed the round. */
  abstract boolean step();

  /** Takes up to so many steps of this round, if a batch is faster, or none. */
  int batch(int most) {
    return 0;
  }

  /** Tells whether the last {@link #batch} completed the round. */
  boolean batchEndedRound() {
    return false;
  }

  /** Returns Σ p(s′, r | s, a)·[r + γ·V(s′)] from the values that a backup reads. */
  double bellmanSum(int state, int action) {
    return Bellman.q(model, this::value, state, action);
  }

  /** Returns the state of the next step of a solver that has not finished. */
  abstract int upcoming();

  /** Prepares the next round. */
  void afterRound() {}

  /** Returns Σ p(s′, r | s, a)·[r + γ·V(s′)], and counts the outcomes read. */
  final double lookAhead(int state, int action) {
    lookups += model.outcomes(state, action);
    return bellmanSum(state, action);
  }

  /** Returns {@link #lookAhead} for each of a state's actions. */
  final double[] lookAhead(int state) {
    double[] q = new double[model.actions(state)];
    for (int action = 0; action < q.length; action++) {
      q[action] = bellmanSum(state, action);
    }
    lookups += model.outcomes(state);
    return q;
  }

  static double max(double[] values) {
    double max = Double.NEGATIVE_INFINITY;
    for (double value : values) {
      max = Math.max(max, value);
    }
    return max;
  }

  /** Returns all of a state's actions that tie for the largest q. */
  final int[] argmax(int state, double[] q) {
    return Ties.best(model, q, state, 0);
  }

  final void finish() {
    finished = true;
  }

  final void resume() {
    finished = false;
  }

  final void endRound() {
    stepsInRound = 0;
    rounds++;
    afterRound();
  }

  /** Records a step that writes no value. */
  final void visit(int state) {
    lastState = state;
  }

  final void countBackup(int state) {
    visit(state);
    updates[state]++;
    backups++;
  }

  /** Counts a backup of each of some states. */
  final void countBackups(int[] states, int from, int to) {
    if (to - from == model.nonTerminalStates()) {
      wholeSweeps++;
    } else {
      for (int i = from; i < to; i++) {
        updates[states[i]]++;
      }
    }
    backups += to - from;
    visit(states[to - 1]);
  }

  final void countLookups(long count) {
    lookups += count;
  }

  @Override
  public final long advance(long stepBudget, long roundBudget) {
    long taken = 0;
    for (long done = 0; !finished && taken < stepBudget && done < roundBudget; ) {
      int batch = batch((int) Math.min(stepBudget - taken, Integer.MAX_VALUE));
      boolean roundIsOver = batch == 0 ? step() : batchEndedRound();
      taken += Math.max(1, batch);
      stepsInRound += Math.max(1, batch);
      if (roundIsOver) {
        endRound();
        done++;
      }
    }
    steps += taken;
    return taken;
  }

  /** Returns the model being solved. */
  public final Model model() {
    return model;
  }

  /** Returns the state of the next step, or -1 when finished. */
  public final int nextState() {
    return finished ? -1 : upcoming();
  }

  /** Returns the state last backed up, or -1. */
  public final int lastState() {
    return lastState;
  }

  /** Returns what backing up a state now would compute, from the values that it would read. */
  public Backup explain(int state) {
    return Bellman.explain(model, this::value, null, state);
  }

  @Override
  public final long steps() {
    return steps;
  }

  @Override
  public final long rounds() {
    return rounds;
  }

  @Override
  public final long stepsInRound() {
    return stepsInRound;
  }

  @Override
  public final boolean finished() {
    return finished;
  }

  @Override
  public final long updates(int state) {
    return model.terminal(state) ? 0 : updates[state] + wholeSweeps;
  }

  @Override
  public Work work() {
    return new Work(backups, lookups, 0);
  }

  /** Returns a copy of the current values. */
  public final double[] values() {
    double[] values = new double[model.states()];
    Arrays.setAll(values, this::value);
    return values;
  }

  /** Advances by at most one round, and passes the work on. It can be interrupted. */
  final void advanceRound(WorkMeter meter) {
    for (long round = rounds; !finished && rounds == round; ) {
      advance(1 << 16, 1);
      report(meter);
    }
  }

  /** Passes on the work done since the last report. */
  final void report(WorkMeter meter) {
    Work work = work();
    meter.add(
        new Work(
            work.backups() - reported.backups(),
            work.lookups() - reported.lookups(),
            work.queueOperations() - reported.queueOperations()));
    reported = work;
  }

  /** Copies every field. A subclass adds copies of the objects that its steps change. */
  @Override
  public Stepper copy() {
    try {
      Stepper copy = (Stepper) clone();
      copy.updates = updates.clone();
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
