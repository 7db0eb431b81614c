package gridsweep.lab.runtime;

import gridsweep.solver.Solver;

/** A few milliseconds of computing, after which the user's keys get their turn. */
public final class TimeSlice {
  private static final long NANOS = 3_000_000;
  private static final long QUICK_NANOS = NANOS / 20;

  private final long deadline = System.nanoTime() + NANOS;
  private long lastLook = System.nanoTime();
  private long steps = 32;

  /**
   * Advances a solver until it has completed {@code round} rounds or taken {@code step} steps in
   * all, or this slice is over. Tells whether it reached that round.
   */
  public boolean advanceTo(Solver solver, long round, long step) {
    while (solver.rounds() < round && solver.steps() < step && !solver.finished() && !isOver()) {
      solver.advance(Math.min(steps(), step - solver.steps()), round - solver.rounds());
    }
    return solver.rounds() >= round;
  }

  public boolean isOver() {
    return System.nanoTime() - deadline > 0;
  }

  /**
   * Returns how many steps to take before looking at the clock again; it grows if they are cheap.
   */
  public long steps() {
    long look = System.nanoTime();
    steps = look - lastLook < QUICK_NANOS ? Math.min(2 * steps, 1 << 15) : steps;
    lastLook = look;
    return steps;
  }
}
