package gridsweep.app;

/** Something that happened at the terminal. */
public sealed interface Event {
  /**
   * A key, by its character ({@code b}, {@code ?}) or its name: Space, Enter, Esc, Tab, Shift-Tab,
   * Backspace, Delete, Up, Down, Left, Right, Shift-Up and so on, Home, End, PgUp, PgDn, Ctrl-R,
   * Alt-b.
   */
  record Key(String name) implements Event {}

  /** The left button or the wheel, at a position counted from 0. */
  record Mouse(Gesture gesture, int column, int row) implements Event {
    /** Returns -1 for a turn of the wheel up, 1 for down, and 0 for the button. */
    public int wheel() {
      return gesture == Gesture.WHEEL_UP ? -1 : gesture == Gesture.WHEEL_DOWN ? 1 : 0;
    }
  }

  /** Pasted text, which must never be taken for keys. */
  record Paste(String text) implements Event {}

  /** A command that was entered while another was at work. */
  record Entered(String text) implements Event {}

  /** An event that carries no data. */
  enum Signal implements Event {
    /** The wait ended with no input: it timed out, was woken, or the window changed. */
    TICK,
    /** The user pressed Ctrl-C. */
    INTERRUPT,
    /** The terminal has gone, or the server has ended the session. */
    CLOSED
  }

  /** What the mouse did. */
  enum Gesture {
    PRESS,
    DRAG,
    WHEEL_UP,
    WHEEL_DOWN
  }
}
