package gridsweep.terminal;

import java.io.IOException;

/** The input and output of a user's terminal: the local tty, or an SSH channel. */
public interface TerminalConnection {
  /** Waits for a raw character, and returns -1 at the end. A reader thread calls this. */
  int read() throws IOException;

  /** Sends one whole frame. */
  void send(byte[] bytes) throws IOException;

  /** Returns how many milliseconds the connection needs before another frame of an animation. */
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

  /** Restores the terminal when the program ends. */
  default void release() throws IOException {}
}
