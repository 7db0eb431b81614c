package gridsweep.lab.runtime;

/**
 * Holds work back so that a person can watch it. Every paced run has one: the lab's, a race, the
 * autopilot, a playback, the variance chart and a lesson's demonstration.
 */
public final class Pacer {
  /** A run that cannot keep up falls at most this far behind. */
  private static final double LONGEST_LAG_SECONDS = 0.1;

  private final long origin = System.nanoTime();

  /** When the next piece of work is due, in seconds from the origin. */
  private double dueAt;

  private double now() {
    return (System.nanoTime() - origin) / 1e9;
  }

  public long millisUntilDue() {
    return Math.max(0, (long) Math.ceil(1000 * (dueAt - now())));
  }

  /** Tells whether work must wait. It never does when nobody is watching. */
  public boolean mustWait(boolean paced) {
    return paced && millisUntilDue() > 0;
  }

  /** Makes the next piece of work due this long from now. */
  public void delay(long millis) {
    dueAt = now() + millis / 1e3;
  }

  /** Returns how many pieces of work are due at a steady rate. */
  long due(double perSecond) {
    double now = now();
    dueAt = Math.max(dueAt, now - Math.max(0, LONGEST_LAG_SECONDS - 1 / perSecond));
    return now < dueAt ? 0 : 1 + (long) ((now - dueAt) * perSecond);
  }

  /** Records pieces of work that were done at that rate. */
  void spend(long done, double perSecond) {
    dueAt += done / perSecond;
  }
}
