package gridsweep.solver.mc;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Numbers that are each moved towards a target, with a record of the latest such moves. */
final class Estimates {
  private static final int FIELDS = 4;

  private final double[] values;
  private final long[] updates;
  private final BitSet guessed;
  private long total;
  private double[] log;
  private int logged;

  /** Turns a logged change into an update that names the state and the action. */
  @FunctionalInterface
  interface Naming {
    Update name(int index, double before, double target, double stepSize);
  }

  Estimates(int size) {
    values = new double[size];
    updates = new long[size];
    guessed = new BitSet();
    log = new double[FIELDS];
  }

  Estimates(Estimates other) {
    values = other.values.clone();
    updates = other.updates.clone();
    guessed = (BitSet) other.guessed.clone();
    total = other.total;
    logged = other.logged;
    log = Arrays.copyOf(other.log, Math.max(FIELDS, logged));
  }

  /** Takes a first guess, unless it is not a finite number. */
  void guess(int index, double value) {
    if (Double.isFinite(value)) {
      values[index] = value;
      guessed.set(index);
    }
  }

  /** Returns the number that learning works with, which starts at 0. */
  double get(int index) {
    return values[index];
  }

  boolean known(int index) {
    return updates[index] > 0 || guessed.get(index);
  }

  double shown(int index) {
    return known(index) ? values[index] : Double.NaN;
  }

  long updates(int index) {
    return updates[index];
  }

  long totalUpdates() {
    return total;
  }

  /** Returns the updates made, plus one for a guess, which a step size of 1 would wipe out. */
  long evidence(int index) {
    return updates[index] + (guessed.get(index) ? 1 : 0);
  }

  void clearLog() {
    logged = 0;
  }

  void move(int index, double target, double stepSize) {
    if (logged == log.length) {
      log = Arrays.copyOf(log, 2 * logged);
    }
    log[logged] = index;
    log[logged + 1] = values[index];
    log[logged + 2] = target;
    log[logged + 3] = stepSize;
    logged += FIELDS;
    values[index] = Update.toward(values[index], target, stepSize);
    if (!Double.isFinite(values[index])) {
      throw new IllegalArgumentException(
          "The values are too large for floating point; use smaller rewards.");
    }
    updates[index]++;
    total++;
  }

  List<Update> log(Naming naming) {
    IntFunction<Update> entry =
        at -> naming.name((int) log[at], log[at + 1], log[at + 2], log[at + 3]);
    return IntStream.range(0, logged / FIELDS).mapToObj(i -> entry.apply(i * FIELDS)).toList();
  }

  long bytes() {
    return 16L * values.length + 8L * logged;
  }
}
