package gridsweep.app;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.theme.Look;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One user's terminal: a local tty or an SSH channel. */
public interface UserTerminal {
  /** The timeout that waits for as long as it takes. */
  long FOREVER = Long.MAX_VALUE;

  /** Returns what the terminal can show. */
  Look look();

  /** Returns a blank frame to draw on, at the window's current size. */
  Canvas frame();

  /** Sends what changed in the frame. */
  void show();

  /** Returns how many milliseconds the connection needs before another frame of an animation. */
  long millisUntilNextFrame();

  /** Waits for an event, using no CPU; a timeout of 0 does not wait. */
  Event next(long timeoutMillis);

  /** Makes these events the next ones, in this order. */
  void putBack(List<Event> events);

  /** Ends the current or the next wait with a tick. Any thread may call it. */
  void wake();

  /**
   * Edits a line on the bottom row, with history; empty when the user cancels.
   *
   * @param completions gives the words that could complete the text before the cursor
   */
  Optional<String> readLine(
      String prompt, String initial, Function<String, List<String>> completions);
}
