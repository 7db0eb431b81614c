package gridsweep.app;

import gridsweep.lab.runtime.UserLoop;
import java.util.concurrent.Executor;

/**
 * Reads events, gives the top screen time to work, and draws frames. Keys come first, then work,
 * then animation.
 */
public final class EventLoop {
  private static final long FRAME_MILLIS = 33;

  private final UserTerminal terminal;
  private final Navigator navigator;
  private final Executor foreground;
  private final WaitingLoop waiting;
  private boolean userIsWaiting = true;
  private long lastFrameNanos = System.nanoTime();
  private boolean beforeFirstEvent = true;
  private long waitMillis;

  public EventLoop(UserTerminal terminal, Navigator navigator, Executor foreground) {
    this.terminal = terminal;
    this.navigator = navigator;
    this.foreground = foreground;
    waiting = new WaitingLoop(terminal, navigator);
  }

  /** Returns this loop as a lab uses it, to keep the screen live while a command waits. */
  public UserLoop forLab() {
    return waiting;
  }

  /** Waits for one event and handles it. */
  public void turn() {
    Event event = terminal.next(waitMillis);
    if (event != Event.Signal.TICK) {
      waiting.during(() -> handle(event));
      beforeFirstEvent = false;
      drawSoon();
      // Keys that are already waiting share a frame, unless they keep coming.
      if (millisSinceFrame() < FRAME_MILLIS || navigator.finished()) {
        return;
      }
    } else if (!userIsWaiting && navigator.top().millisUntilDue() != UserTerminal.FOREVER) {
      foreground.execute(() -> waiting.during(navigator::work));
    }
    long millisUntilFrame =
        userIsWaiting
            ? 0
            : Math.max(FRAME_MILLIS - millisSinceFrame(), terminal.millisUntilNextFrame());
    if (millisUntilFrame <= 0) {
      draw();
      millisUntilFrame = navigator.top().wantsFrame() ? FRAME_MILLIS : UserTerminal.FOREVER;
    }
    waitMillis = Math.min(millisUntilFrame, navigator.top().millisUntilDue());
  }

  /** Draws at the next turn, without waiting for the frame rate. */
  public void drawSoon() {
    userIsWaiting = true;
    waitMillis = 0;
  }

  private void handle(Event event) {
    if (event instanceof Event.Key key) {
      navigator.commands().lineFor(key.name()).ifPresent(navigator::perform);
    } else if (event instanceof Event.Entered line) {
      navigator.perform(line.text());
    } else if (event instanceof Event.Mouse mouse) {
      if (!navigator.asking()) {
        navigator.top().mouse(mouse);
      }
    } else if (event instanceof Event.Paste paste) {
      navigator.prompt(paste.text().strip().lines().findFirst().orElse(""));
    } else if (event == Event.Signal.INTERRUPT) {
      navigator.interrupt();
    } else {
      navigator.finish();
    }
  }

  private void draw() {
    new WindowLayout(navigator, beforeFirstEvent).draw(terminal.frame());
    terminal.show();
    lastFrameNanos = System.nanoTime();
    userIsWaiting = false;
  }

  private long millisSinceFrame() {
    return (System.nanoTime() - lastFrameNanos) / 1_000_000;
  }
}
