package gridsweep.lesson.attempt;

import gridsweep.io.BadInputException;
import gridsweep.lab.Activity;
import gridsweep.lab.runtime.Pacer;
import gridsweep.lesson.file.LessonScript;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * The scripts that an attempt has under way, the innermost first, at a pace that can be watched.
 */
final class ScriptRunner {
  private static final double FIRST_PAUSE_MILLIS = 600;
  private static final double SHORTEST_PAUSE_MILLIS = 60;
  private static final double SPEED_UP = 0.92;

  /** {@code next} runs a command, and tells whether there was one. */
  private record RunningScript(BooleanSupplier next, LongSupplier pause, Runnable done) {}

  private final Deque<RunningScript> entries = new ArrayDeque<>();
  private double pause = FIRST_PAUSE_MILLIS;
  private final Pacer pacer = new Pacer();

  /** Adds a script to be watched, a command at a time. */
  void show(LessonScript.Execution execution) {
    add(new RunningScript(execution::next, this::shorterPause, () -> {}));
  }

  /** Adds a script that runs straight on. */
  void run(LessonScript.Execution execution, Runnable done) {
    add(new RunningScript(execution::next, () -> 0, done));
  }

  /** Adds frames that are shown at an even pace. */
  void animate(BooleanSupplier next, long millisPerFrame, Runnable done) {
    add(new RunningScript(next, () -> millisPerFrame, done));
  }

  /** Adds something to do as soon as the lab is at rest. */
  void await(Runnable done) {
    add(new RunningScript(() -> false, () -> 0, done));
  }

  private void add(RunningScript entry) {
    entries.push(entry);
    pacer.delay(entry.pause().getAsLong());
  }

  boolean isEmpty() {
    return entries.isEmpty();
  }

  void clear() {
    entries.clear();
  }

  long millisUntilDue() {
    return isEmpty() ? Activity.IDLE : pacer.millisUntilDue();
  }

  /** Runs one command. After a fault, nothing is left to run. */
  void step() {
    RunningScript entry = entries.getFirst();
    pacer.delay(entry.pause().getAsLong());
    try {
      if (!entry.next().getAsBoolean()) {
        entries.remove(entry);
        entry.done().run();
      }
    } catch (BadInputException e) {
      clear();
      throw e;
    }
  }

  private long shorterPause() {
    long millis = (long) pause;
    pause = Math.max(SHORTEST_PAUSE_MILLIS, pause * SPEED_UP);
    return millis;
  }
}
