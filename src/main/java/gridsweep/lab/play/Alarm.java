package gridsweep.lab.play;

/** The time at which an animation's next frame is due. */
final class Alarm {
  private long dueAt = System.nanoTime();

  void set(long millis) {
    dueAt = System.nanoTime() + millis * 1_000_000;
  }

  long millisLeft() {
    return Math.max(0, (dueAt - System.nanoTime() + 999_999) / 1_000_000);
  }
}
