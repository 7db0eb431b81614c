package gridsweep.lesson.attempt;

import gridsweep.io.BadInputException;
import gridsweep.lab.Activity;
import gridsweep.lab.runtime.Pacer;
import gridsweep.lesson.file.LessonScript;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;

/**
 * The scripts that an attempt has under way, the innermost first, at a pace that can be watched.
 */
final class ScriptRunner {
  private static final double FIRST_PAUSE_MILLIS = 600;
  private static final double SHORTEST_PAUSE_MILLIS = 60;
  private static final double SPEED_UP = 0.92;

  /** {@code next} runs a command, and tells whether there was one. */
  private record RunningScript(BooleanSupplier next, boolean slow, Runnable done) {}

  private final Deque<RunningScript> entries = new ArrayDeque<>();
  private double pause = FIRST_PAUSE_MILLIS;
  private final Pacer pacer = new Pacer();

  /** Adds a script to be watched, a command at a time. */
  void show(LessonScript.Execution execution) {
    add(new RunningScript(execution::next, true, () -> {}));
  }

  /** Adds a script that runs straight on. */
  void run(LessonScript.Execution execution, Runnable done) {
    add(new RunningScript(execution::next, false, done));
  }

  /** Adds something to do as soon as the lab is at rest. */
  void await(Runnable done) {
    add(new RunningScript(() -> false, false, done));
  }

  private void add(RunningScript entry) {
    entries.push(entry);
    rest(entry.slow());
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
    rest(entry.slow());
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

  private void rest(boolean slow) {
    pacer.delay(slow ? (long) pause : 0);
    pause = slow ? Math.max(SHORTEST_PAUSE_MILLIS, pause * SPEED_UP) : pause;
  }
}
