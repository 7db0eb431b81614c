package gridsweep.terminal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.concurrent.TimeUnit;

/** Characters that have been typed and not yet read: the one place where a terminal waits. */
final class TypeAhead {
  /** Returned when the time has run out, or the wait was woken. */
  static final int NOTHING = -2;

  /** Returned once the input has ended. */
  static final int END = -1;

  private static final int CAPACITY = 4096;

  private final ArrayDeque<Character> typed = new ArrayDeque<>();
  private boolean woken;
  private boolean ended;
  private boolean afterReturn;

  /** Copies from the source until it ends. While the buffer is full, the sender has to wait. */
  void fillFrom(TerminalConnection source) {
    try {
      int next = source.read();
      while (next >= 0 && add((char) next)) {
        next = source.read();
      }
      end();
    } catch (IOException | InterruptedException | IllegalStateException gone) {
      abandon();
    }
  }

  synchronized boolean add(char character) throws InterruptedException {
    while (typed.size() >= CAPACITY && !ended) {
      wait();
    }
    // Terminals end a line with CR, LF or both. Lanterna knows only LF as Enter.
    if (!ended && !(afterReturn && character == '\n')) {
      typed.add(character == '\r' ? '\n' : character);
      notifyAll();
    }
    afterReturn = character == '\r';
    return !ended;
  }

  private synchronized void end() {
    ended = true;
    notifyAll();
  }

  /** Ends the input now, dropping what has not been read. */
  synchronized void abandon() {
    typed.clear();
    end();
  }

  synchronized void wake() {
    woken = true;
    notifyAll();
  }

  /** Waits for a character and leaves it unread; {@link #wake} cuts the wait short. */
  synchronized int await(long timeoutMillis) {
    int next = await(timeoutMillis, true);
    if (next == NOTHING) {
      woken = false;
    }
    return next;
  }

  synchronized int peek(long timeoutMillis) {
    return await(timeoutMillis, false);
  }

  synchronized int take(long timeoutMillis) {
    int next = peek(timeoutMillis);
    if (next >= 0) {
      typed.remove();
      notifyAll();
    }
    return next;
  }

  private synchronized int await(long timeoutMillis, boolean wakeable) {
    long start = System.nanoTime();
    long allowed = TimeUnit.MILLISECONDS.toNanos(timeoutMillis);
    try {
      while (typed.isEmpty() && !ended) {
        long left = allowed - (System.nanoTime() - start);
        if (left <= 0 || (wakeable && woken)) {
          return NOTHING;
        }
        TimeUnit.NANOSECONDS.timedWait(this, left);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      abandon();
    }
    return typed.isEmpty() ? END : typed.element();
  }
}
