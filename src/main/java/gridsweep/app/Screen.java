package gridsweep.app;

import gridsweep.command.CommandTable;
import gridsweep.view.canvas.Widget;
import java.util.Optional;

/** One screen of the app. It draws on the whole window except the status line and the footer. */
public interface Screen extends Widget {
  /** Returns the commands and keys that work here. */
  CommandTable commands();

  default void mouse(Event.Mouse mouse) {}

  /** Returns the milliseconds until it has work to do, or {@link UserTerminal#FOREVER}. */
  default long millisUntilDue() {
    return UserTerminal.FOREVER;
  }

  /** Works for a few milliseconds, and returns a message for the status line, or "". */
  default String work() {
    return "";
  }

  /** Returns a warning to show whenever the status line is otherwise empty. */
  default String persistentWarning() {
    return "";
  }

  /** Says what closing it now would lose, if anything. */
  default Optional<String> unsavedWork() {
    return Optional.empty();
  }

  /** Keeps a draft of its unsaved work, after each command. Returns a warning, or "". */
  default String autosave() {
    return "";
  }

  /** Deletes that draft, since the user has agreed to lose the work. */
  default void discardDraft() {}

  /** Stops whatever it has running, when it is left for good. */
  default void close() {}

  /** Estimates the memory that it holds. A server limits that. */
  default long bytes() {
    return 100_000;
  }

  /** Tells whether the frame just drawn is part of a movement, so that another must follow. */
  default boolean wantsFrame() {
    return false;
  }
}
