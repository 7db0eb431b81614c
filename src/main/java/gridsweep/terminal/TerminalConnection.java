package gridsweep.terminal;

import java.io.IOException;

/** The way to a user's terminal. */
public interface TerminalConnection {
  /** Waits for a typed character, unprocessed; -1 at the end. A thread of its own calls this. */
  int read() throws IOException;

  /** Sends one whole frame. */
  void send(byte[] bytes) throws IOException;

  /** Returns how many milliseconds the link needs before another frame of an animation. */
  default long millisUntilNextFrame() {
    return 0;
  }

  /** Returns whether a drag of the mouse arrives as further presses, with no release between. */
  default boolean reportsDragsAsPresses() {
    return false;
  }

  /** Returns whether {@link #suspend} has a shell to go back to. */
  default boolean canSuspend() {
    return false;
  }

  /** Gives the terminal back to the shell, until the user resumes the program. */
  default void suspend() throws IOException {}

  /** Takes the terminal again, whatever the shell has done to it meanwhile. */
  default void resume() {}

  /** Gives the terminal back for good. */
  default void release() throws IOException {}
}
