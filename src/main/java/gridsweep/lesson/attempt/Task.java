package gridsweep.lesson.attempt;

import java.util.List;
import java.util.Locale;

/** What the player does in a stage. */
public enum Task {
  /** Steers the agent; the end of the episode is judged. */
  WALK("go"),
  /** Sets arrows, and asks for a check. */
  PAINT("arrow"),
  /** Chooses the cells to back up, until the goal holds. */
  SCHEDULE("backup"),
  /** Turns dials, and asks for a check. */
  TUNE,
  /** Puts up walls and takes them down, and asks for a check. */
  BUILD("paint wall", "paint floor"),
  /** Sweeps, and says when to stop. */
  RUN("sweep"),
  /** Types a number. */
  NUMBER,
  /** Types all the numbers of a set. */
  NUMBERS,
  /** Presses an arrow. */
  ARROW,
  /** Picks a cell. */
  CELL,
  /** Chooses from a list. */
  CHOICE;

  private final String commands;

  Task(String... commands) {
    this.commands = String.join(";", commands);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isQuestion() {
    return compareTo(NUMBER) >= 0;
  }

  /** Tells whether the player decides when the work is judged. */
  public boolean isChecked() {
    return !isQuestion() && this != WALK && this != SCHEDULE;
  }

  /** Returns the beginnings of the lab's commands that the task cannot do without. */
  public List<String> commands() {
    return commands.isEmpty() ? List.of() : List.of(commands.split(";", -1));
  }
}
