package gridsweep.lab;

import gridsweep.lab.history.Journal;
import gridsweep.lab.history.Recording;
import gridsweep.lab.run.Run;
import gridsweep.lab.runtime.RunSpeed;
import gridsweep.lab.runtime.TimeSlice;

/** Carries out a request for steps, rounds or an open-ended run, one slice at a time. */
public final class Runner {
  private final Recording recording;
  private final RunSpeed speed;
  private final Journal journal;
  private long stepsLeft;
  private long roundsLeft;
  private boolean openEnded;
  private long stepsInAction;
  private long roundsInAction;

  Runner(Recording recording, RunSpeed speed, Journal journal) {
    this.recording = recording;
    this.speed = speed;
    this.journal = journal;
  }

  public boolean busy() {
    return stepsLeft > 0 && roundsLeft > 0;
  }

  boolean running() {
    return busy() && openEnded;
  }

  /** Takes this many steps or rounds; rounds asked for while others are under way add to them. */
  public String advance(long steps, long rounds) {
    boolean addsUp =
        busy() && !openEnded && steps == Long.MAX_VALUE && stepsLeft > Integer.MAX_VALUE;
    long pending = addsUp ? roundsLeft : 0;
    stop();
    Run run = recording.experiment().run();
    if (run.solver().finished()) {
      return finished();
    }
    int state = run.nextState();
    double before = state < 0 ? Double.NaN : run.solver().value(state);
    request(steps, rounds + pending, false);
    String message = work(false);
    return steps == 1 ? run.afterStep(state, before) : message;
  }

  public String run() {
    stop();
    if (recording.experiment().solver().finished()) {
      return finished();
    }
    request(Long.MAX_VALUE, recording.experiment().run().roundLimit(), true);
    speed.start();
    return work(true);
  }

  private String finished() {
    recording.experiment().run().throwIfFailed();
    recording.measureIfCheap();
    return ("Nothing changes any more. " + Narration.verdict(recording)).strip();
  }

  private void request(long steps, long rounds, boolean untilRight) {
    stepsLeft = steps;
    roundsLeft = rounds;
    openEnded = untilRight;
  }

  /** Works for one slice, and returns a message, or "". */
  String work(boolean paced) {
    long steps = stepsLeft;
    long rounds = roundsLeft;
    if (paced && openEnded) {
      long due = speed.due();
      if (due == 0) {
        return "";
      }
      steps = speed.inSteps() ? due : steps;
      rounds = speed.inSteps() ? rounds : Math.min(rounds, due);
    }
    if (stepsInAction == 0) {
      recording.beginAction();
    }
    long roundsBefore = recording.experiment().rounds();
    long taken = recording.advance(steps, rounds, new TimeSlice(), this::reachedTarget);
    long completed = recording.experiment().rounds() - roundsBefore;
    speed.spend(speed.inSteps() ? taken : completed);
    stepsLeft -= taken;
    roundsLeft -= completed;
    stepsInAction += taken;
    roundsInAction += completed;
    if (!busy() || taken == 0 || recording.experiment().solver().finished() || reachedTarget()) {
      stop();
      recording.experiment().run().throwIfFailed();
    } else if (completed == 0 && recording.experiment().rounds() > 0) {
      return "";
    }
    return Narration.progress(recording, !busy());
  }

  private boolean reachedTarget() {
    Run run = recording.experiment().run();
    return openEnded
        && run.solver().stepsInRound() == 0
        && run.hasArrived(() -> recording.accuracy().right());
  }

  long millisUntilDue() {
    return !busy() ? Activity.IDLE : openEnded ? speed.millisUntilDue() : 0;
  }

  public void stop() {
    stepsLeft = 0;
    endAction();
  }

  /** Ends one undo step, and writes the work that it did to the journal. */
  void endAction() {
    if (stepsInAction > 0) {
      boolean whole = roundsInAction > 0 && recording.experiment().solver().stepsInRound() == 0;
      journal.add(whole ? "sweep " + roundsInAction : "step " + stepsInAction);
      recording.measureIfCheap();
    }
    stepsInAction = 0;
    roundsInAction = 0;
  }
}
