package gridsweep.lesson.attempt;

import gridsweep.command.Command;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Viewport;
import java.util.List;
import java.util.Optional;

/** What a task's keys can ask of the screen. Methods that return a text return the reply. */
public interface TaskInput {
  /** Runs a command, as if it had been typed. */
  String enter(String line);

  /**
   * Runs a command that has the work judged. If the player has done nothing since the last one, and
   * the key is not {@code deliberate}, it asks for a second press instead.
   */
  String handIn(String line, boolean deliberate);

  /** Opens the command line with this text on it. */
  String prompt(String initial);

  /** Asks for a line of text; empty if the player backs out. */
  Optional<String> ask(String label, String initial);

  /** Returns the state under the cursor, or -1 if it is hidden or on a wall. */
  int state();

  /** Returns the cursor's place. */
  Viewport viewport();

  /** Returns the keys that move the cursor, or none if the screen offers them already. */
  List<Command> cursorKeys();

  /** Returns what the board shows. */
  Cells cells();
}
