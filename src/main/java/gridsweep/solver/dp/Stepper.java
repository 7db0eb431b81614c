package gridsweep.solver.dp;

import gridsweep.solver.Backup;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Solver;
import gridsweep.solver.Work;
import java.util.Arrays;

/** A solver that steps by backups: the loop, the counts and the inspector that they all share. */
public abstract sealed class Stepper implements Solver
    permits Sweeper, QIteration, RealTimeDp, FittedIteration {
  final Model model;
  private final long[] updates;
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

  Stepper(Stepper other) {
    model = other.model;
    updates = other.updates.clone();
    steps = other.steps;
    rounds = other.rounds;
    stepsInRound = other.stepsInRound;
    backups = other.backups;
    lookups = other.lookups;
    lastState = other.lastState;
    finished = other.finished;
    reported = other.reported;
  }

  /** Takes one step, and tells whether it completed the round. */
  abstract boolean step();

  /** Returns the state of the next step of a solver that has not finished. */
  abstract int upcoming();

  /** Returns the value that a backup now would read for a state. */
  double read(int state) {
    return value(state);
  }

  final void finish() {
    finished = true;
  }

  final void resume() {
    finished = false;
  }

  /** Prepares the next round, once the counts show that one is over. */
  void afterRound() {}

  final void endRound() {
    stepsInRound = 0;
    rounds++;
    afterRound();
  }

  /** Takes note of a step that writes no value. */
  final void visit(int state) {
    lastState = state;
  }

  final void countBackup(int state) {
    visit(state);
    updates[state]++;
    backups++;
  }

  final void countLookups(long count) {
    lookups += count;
  }

  /** Returns an action's backed-up value, and counts the outcomes read. */
  final double lookAhead(int state, int action) {
    lookups += model.outcomes(state, action);
    return Bellman.q(model, this::read, state, action);
  }

  /** Returns the best action's backed-up value, and counts the outcomes read. */
  final double lookAhead(int state) {
    double best = Double.NEGATIVE_INFINITY;
    for (int a = 0; a < model.actions(state); a++) {
      best = Math.max(best, lookAhead(state, a));
    }
    return best;
  }

  @Override
  public final long advance(long stepBudget, long roundBudget) {
    long taken = 0;
    for (long done = 0; !finished && taken < stepBudget && done < roundBudget; taken++) {
      if (step()) {
        endRound();
        done++;
      } else {
        stepsInRound++;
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
    return Bellman.explain(model, this::read, null, state);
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
    return updates[state];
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
  final void advanceRound(Effort effort) {
    for (long round = rounds; !finished && rounds == round; ) {
      advance(1 << 16, 1);
      report(effort);
    }
  }

  /** Passes on the work done since the last report. */
  final void report(Effort effort) {
    Work work = work();
    effort.spend(
        work.backups() - reported.backups(),
        work.lookups() - reported.lookups(),
        work.queueOperations() - reported.queueOperations());
    reported = work;
  }

  @Override
  public abstract Stepper copy();
}
