package gridsweep.solver.mc.tables;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Estimates that are each updated towards a target, with a log of the latest updates. */
public final class EstimateTable {
  private static final int FIELDS = 4;

  /** An entry holds its value, its number of updates, and when the value last changed. */
  private static final int ENTRY = 3;

  /** The entries side by side, so that an update reads one line of the cache. */
  private final double[] entries;

  private final BitSet guessed = new BitSet();
  private double total;
  private double[] log = new double[FIELDS];
  private int logged;
  private int logEnd;

  /** Starts with every estimate unknown. */
  public EstimateTable(int size) {
    entries = new double[Math.multiplyExact(ENTRY, size)];
  }

  /** Makes this new table equal to another of its size. */
  public void copyFrom(EstimateTable other) {
    System.arraycopy(other.entries, 0, entries, 0, entries.length);
    guessed.or(other.guessed);
    total = other.total;
    logged = other.logged;
    log = Arrays.copyOf(other.log, Math.max(FIELDS, logged));
  }

  /** Takes an initial value, unless it is not a finite number. */
  public void guess(int index, double value) {
    if (Double.isFinite(value)) {
      entries[ENTRY * index] = value + 0.0; // never -0
      guessed.set(index);
    }
  }

  /** Returns the number that learning works with, which starts at 0. */
  public double get(int index) {
    return entries[ENTRY * index];
  }

  /** Returns the number to show: NaN until there has been a guess or an update. */
  public double estimate(int index) {
    return evidence(index) > 0 ? get(index) : Double.NaN;
  }

  /** Moves an estimate by {@code stepSize} of the way to the target. */
  public void update(int index, double target, double stepSize) {
    updateChanges(index, target, stepSize);
  }

  /** Makes the same update, and tells whether the value changed. */
  boolean updateChanges(int index, double target, double stepSize) {
    double[] table = entries;
    int at = ENTRY * index;
    double before = table[at];
    double after = Update.toward(before, target, stepSize);
    if (!Double.isFinite(after)) {
      throw new IllegalArgumentException(
          "The values are too large for floating point; use smaller rewards.");
    }
    table[at] = after;
    table[at + 1]++;
    double now = ++total;
    if (logged < logEnd) {
      log(index, before, target, stepSize);
    }
    if (after == before) {
      return false;
    }
    table[at + 2] = now;
    return true;
  }

  /** Returns when a value last changed, counted in updates of the table. */
  double changedAt(int index) {
    return entries[ENTRY * index + 2];
  }

  private void log(int index, double before, double target, double stepSize) {
    log[logged + 3] = stepSize;
    log[logged] = index;
    log[logged + 1] = before;
    log[logged + 2] = target;
    logged += FIELDS;
  }

  /** Returns how often an estimate has been updated. */
  public long updates(int index) {
    return (long) entries[ENTRY * index + 1];
  }

  /** Returns the updates of all estimates together. */
  public long totalUpdates() {
    return (long) total;
  }

  /** Returns the updates made, plus one for a guess, which a step size of 1 would wipe out. */
  public long evidence(int index) {
    return updates(index) + (guessed.get(index) ? 1 : 0);
  }

  /** Forgets the updates logged so far, and logs at most this many of the coming ones. */
  public void startLog(int most) {
    logged = 0;
    logEnd = FIELDS * most;
    if (log.length < logEnd) {
      log = new double[logEnd];
    }
  }

  /** Returns the logged updates, each with its index as the state. */
  public List<Update> lastUpdates() {
    return IntStream.iterate(0, at -> at < logged, at -> at + FIELDS)
        .mapToObj(at -> new Update((int) log[at], -1, log[at + 1], log[at + 2], log[at + 3]))
        .toList();
  }

  /** Returns about how much memory a copy takes. */
  public long bytes() {
    return 8L * entries.length + 8L * logged;
  }
}
