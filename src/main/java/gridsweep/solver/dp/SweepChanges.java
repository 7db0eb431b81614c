package gridsweep.solver.dp;

/** Tracks Δ, the largest change in a sweep, and how many entries the sweep changed. */
final class SweepChanges {
  /** Sweeps that move only last bits before the table counts as settled. */
  private static final int PATIENCE = 20;

  private int changed;
  private double largest;
  private int changedInLastSweep;
  private double largestInLastSweep;
  private long quietSweeps;

  SweepChanges() {}

  SweepChanges(SweepChanges other) {
    changed = other.changed;
    largest = other.largest;
    changedInLastSweep = other.changedInLastSweep;
    largestInLastSweep = other.largestInLastSweep;
    quietSweeps = other.quietSweeps;
  }

  void record(double before, double after) {
    if (after != before) {
      double change = Math.abs(after - before);
      changed++;
      if (!(change <= largest)) {
        largest = Math.max(largest, change);
      }
      if (quietSweeps != 0 && change > 0x1p-51 * Math.abs(after)) {
        quietSweeps = 0;
      }
    }
  }

  void endSweep() {
    changedInLastSweep = changed;
    largestInLastSweep = largest;
    changed = 0;
    largest = 0;
    quietSweeps++;
  }

  int changedInLastSweep() {
    return changedInLastSweep;
  }

  double largestInLastSweep() {
    return largestInLastSweep;
  }

  /** Tells whether the last sweep changed nothing, or many have moved only last bits. */
  boolean settled() {
    return largestInLastSweep == 0 || quietSweeps > PATIENCE;
  }
}
