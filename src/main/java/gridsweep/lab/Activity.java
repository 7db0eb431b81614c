package gridsweep.lab;

import gridsweep.command.Command;
import gridsweep.lab.runtime.TimeSlice;
import java.util.List;

/** Something that takes over the lab for a while, such as play, a race or the editor. */
public interface Activity {
  /** The wait of an activity with nothing to do. */
  long IDLE = Long.MAX_VALUE;

  /** Returns its commands, which come before the lab's own. */
  default List<Command> commands() {
    return List.of();
  }

  /** Tells whether the lab's command of this name still works. Any other closes the activity. */
  default boolean keeps(String command) {
    return false;
  }

  /** Returns the milliseconds until it has work to do, or {@link #IDLE}. */
  default long millisUntilDue() {
    return IDLE;
  }

  /**
   * Works for one {@link TimeSlice}, and returns a message for the user, or "".
   *
   * @param paced false when nobody is watching, so that animations and speed do not matter
   */
  default String work(boolean paced) {
    return "";
  }

  /** Stops a run that it has under way, before a command of the lab takes over. */
  default void pause() {}

  /** Stops anything that it has running in the background. */
  default void close() {}

  /** Estimates the memory that it holds, apart from the lab's own. A server limits that. */
  default long bytes() {
    return 0;
  }
}
