package gridsweep.solver.mc.tables;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Estimates that are each updated towards a target, with a log of the latest updates. */
public final class EstimateTable {
  private static final int FIELDS = 4;

  private final double[] values;
  private final long[] updates;
  private final BitSet guessed = new BitSet();
  private long total;
  private double[] log = new double[FIELDS];
  private int logged;

  /** Starts with every estimate unknown. */
  public EstimateTable(int size) {
    values = new double[size];
    updates = new long[size];
  }

  /** Makes this new table equal to another of its size. */
  public void copyFrom(EstimateTable other) {
    System.arraycopy(other.values, 0, values, 0, values.length);
    System.arraycopy(other.updates, 0, updates, 0, updates.length);
    guessed.or(other.guessed);
    total = other.total;
    logged = other.logged;
    log = Arrays.copyOf(other.log, Math.max(FIELDS, logged));
  }

  /** Takes an initial value, unless it is not a finite number. */
  public void guess(int index, double value) {
    if (Double.isFinite(value)) {
      values[index] = value;
      guessed.set(index);
    }
  }

  /** Returns the number that learning works with, which starts at 0. */
  public double get(int index) {
    return values[index];
  }

  /** Returns the number to show: NaN until there has been a guess or an update. */
  public double estimate(int index) {
    return evidence(index) > 0 ? values[index] : Double.NaN;
  }

  /** Moves an estimate by {@code stepSize} of the way to the target. */
  public void update(int index, double target, double stepSize) {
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

  /** Returns how often an estimate has been updated. */
  public long updates(int index) {
    return updates[index];
  }

  /** Returns the updates of all estimates together. */
  public long totalUpdates() {
    return total;
  }

  /** Returns the updates made, plus one for a guess, which a step size of 1 would wipe out. */
  public long evidence(int index) {
    return updates[index] + (guessed.get(index) ? 1 : 0);
  }

  /** Forgets the updates logged so far. */
  public void clearLog() {
    logged = 0;
  }

  /** Returns the logged updates, each with its index as the state. */
  public List<Update> lastUpdates() {
    return IntStream.iterate(0, at -> at < logged, at -> at + FIELDS)
        .mapToObj(at -> new Update((int) log[at], -1, log[at + 1], log[at + 2], log[at + 3]))
        .toList();
  }

  /** Returns about how much memory a copy takes. */
  public long bytes() {
    return 16L * values.length + 8L * logged;
  }
}
