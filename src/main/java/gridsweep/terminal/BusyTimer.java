package gridsweep.terminal;

import java.time.Duration;
import java.util.function.Consumer;

/** Notices when the app has not asked for input for a while, so that the screen can say so. */
final class BusyTimer {
  private static final Duration TICK = Duration.ofMillis(500);

  private final Consumer<Duration> report;
  private long sinceNanos;
  private boolean busy;
  private boolean parked;
  private boolean closed;

  /** Reports from a thread of its own, which sleeps while the app is idle. */
  BusyTimer(Consumer<Duration> report) {
    this.report = report;
    Thread thread = new Thread(this::watch, "busy-timer");
    thread.setDaemon(true);
    thread.start();
  }

  synchronized void start() {
    busy = true;
    sinceNanos = System.nanoTime();
    if (parked) {
      notifyAll();
    }
  }

  synchronized void stop() {
    busy = false;
  }

  synchronized void close() {
    closed = true;
    notifyAll();
  }

  /** Returns how long the app has been busy, or zero. */
  synchronized Duration elapsed() {
    return Duration.ofNanos(busy ? System.nanoTime() - sinceNanos : 0);
  }

  private void watch() {
    try {
      while (awaitBusy()) {
        Thread.sleep(TICK.toMillis());
        Duration elapsed = elapsed();
        if (elapsed.compareTo(TICK) >= 0) {
          report.accept(elapsed);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized boolean awaitBusy() throws InterruptedException {
    parked = true;
    while (!busy && !closed) {
      wait();
    }
    parked = false;
    return !closed;
  }
}
