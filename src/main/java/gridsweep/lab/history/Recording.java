package gridsweep.lab.history;

import gridsweep.lab.experiment.Accuracy;
import gridsweep.lab.experiment.ErrorCurve;
import gridsweep.lab.experiment.ErrorCurve.Point;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.runtime.TimeSlice;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lab.runtime.UserLoop;
import gridsweep.solver.Solver;
import java.util.List;
import java.util.function.BooleanSupplier;

/** An experiment with its timeline, measured against the truth as it goes. */
public final class Recording {
  public static final long PLAN_POLL_MILLIS = 20;

  private final Timeline timeline;
  private final UserLoop loop;
  private final ErrorCurve curve = new ErrorCurve();
  private long measureAtRound;
  private long measuredAtTick;

  public Recording(Experiment first, UserContext context) {
    loop = context.loop();
    timeline = new Timeline(first, context.undoBytes(), loop);
  }

  public Experiment experiment() {
    return timeline.current();
  }

  public Timeline timeline() {
    return timeline;
  }

  /** Returns the measurements from the last fresh start until now. */
  public List<Point> points() {
    return curve.between(timeline.freshStart(), timeline.now());
  }

  /** Returns how right the run is: now in a small world, else when it was last measured. */
  public Accuracy accuracy() {

    long since = Math.max(timeline.freshStart(), timeline.lastChange());
    return curve.accuracy(experiment(), since, timeline.now());
  }

  public boolean isSmall() {
    return experiment().isSmall();
  }

  /** Begins an action, which is what one undo takes back. */
  public void beginAction() {
    finishReplay();
    curve.dropAfter(timeline.now());
    timeline.beginAction();
    measureIfCheap();
    measureAtRound = ErrorCurve.nextRound(experiment().rounds());
  }

  /**
   * Works on the action that was begun, until a budget or the slice is spent.
   *
   * @param enough asked after each measurement, to stop sooner
   * @return the steps taken
   */
  public long advance(long steps, long rounds, TimeSlice slice, BooleanSupplier enough) {
    long taken = 0;
    long roundsAtStart = experiment().rounds();
    do {
      long roundsLeft = rounds - (experiment().rounds() - roundsAtStart);
      long untilMeasured = Math.max(1, measureAtRound - experiment().rounds());
      long more =
          timeline.advance(
              Math.min(steps - taken, slice.steps()), Math.min(roundsLeft, untilMeasured));
      taken += more;
      if (more == 0
          || experiment().solver().planning()
          || (measureIfDue() && enough.getAsBoolean())) {
        break;
      }
    } while (!slice.isOver());
    return taken;
  }

  /** Makes a change that undo can take back. It is replayed, so it must be deterministic. */
  public void change(UserChange change) {
    finishReplay();
    timeline.change(change);
    curve.dropAfter(timeline.now() - 1);
    measureIfCheap();
  }

  /** Adds a point for this moment, unless that would hold up the keys. */
  public void measureIfCheap() {
    if (isSmall()) {
      experiment().truth().awaitBriefly();
      experiment().optimum().awaitBriefly();
      curve.measure(timeline.now(), experiment());
    }
  }

  private boolean measureIfDue() {
    if (experiment().rounds() < measureAtRound) {
      return false;
    }
    measureAtRound = ErrorCurve.nextRound(experiment().rounds());
    // Short episodes in a large world would cost far less than measuring each of them.
    boolean due =
        isSmall() || Math.abs(timeline.now() - measuredAtTick) >= experiment().model().states() / 4;
    if (due) {
      measuredAtTick = timeline.now();
      curve.measure(timeline.now(), experiment());
    }
    return due;
  }

  public void replay(TimeSlice slice) {
    while (timeline.replaying() && !slice.isOver()) {
      timeline.replay(slice.steps());
      if (experiment().solver().planning()) {
        return;
      }
    }
  }

  /** Finishes an undo or a seek that is under way. */
  public void finishReplay() {
    finishPlan();
    while (timeline.replaying()) {
      replay(new TimeSlice());
      finishPlan();
      if (timeline.replaying()) {
        loop.attend("replaying", 0);
      }
    }
  }

  private void finishPlan() {
    Solver solver = experiment().solver();
    while (solver.planning()) {
      loop.attend("planning", PLAN_POLL_MILLIS);
      solver.awaitPlan(!loop.canAttend());
    }
  }

  /** Estimates the memory that it holds, without the models. */
  public long bytes() {
    return timeline.bytes() + curve.bytes();
  }
}
