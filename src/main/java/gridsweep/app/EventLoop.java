package gridsweep.app;

import java.util.concurrent.Executor;

/** Event in, state updated, frame out. Keys always go before work, and work before animation. */
public final class EventLoop {
  private static final long FRAME_MILLIS = 33;

  private final UserTerminal device;
  private final Navigator navigator;
  private final Executor foreground;
  private boolean userIsWaiting = true;
  private long drawnAt = System.nanoTime();
  private boolean opening = true;
  private long wait;

  public EventLoop(UserTerminal device, Navigator navigator, Executor foreground) {
    this.device = device;
    this.navigator = navigator;
    this.foreground = foreground;
  }

  /** Waits for one event and deals with it. */
  public void turn() {
    Event event = device.next(wait);
    if (event != Event.Signal.TICK) {
      handle(event);
      opening = false;
      drawSoon();
      // Keys that are already waiting share a frame, unless they keep coming.
      if (millisSinceFrame() < FRAME_MILLIS || navigator.finished()) {
        return;
      }
    } else if (!userIsWaiting && navigator.top().millisUntilDue() != UserTerminal.FOREVER) {
      foreground.execute(navigator::work);
    }
    long untilFrame =
        userIsWaiting
            ? 0
            : Math.max(FRAME_MILLIS - millisSinceFrame(), device.millisUntilNextFrame());
    if (untilFrame <= 0) {
      draw();
      untilFrame = UserTerminal.FOREVER;
    }
    wait = Math.min(untilFrame, navigator.top().millisUntilDue());
  }

  public void drawSoon() {
    userIsWaiting = true;
    wait = 0;
  }

  private void handle(Event event) {
    if (event instanceof Event.Key key) {
      navigator.commands().lineFor(key.name()).ifPresent(navigator::perform);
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
    new WindowLayout(navigator, opening).draw(device.frame());
    device.show();
    drawnAt = System.nanoTime();
    userIsWaiting = false;
  }

  private long millisSinceFrame() {
    return (System.nanoTime() - drawnAt) / 1_000_000;
  }
}
