package gridsweep.app.lesson;

import gridsweep.app.Event;
import gridsweep.app.Navigator;
import gridsweep.app.lab.Cursor;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.Layer;
import gridsweep.solver.Model;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Connects a task's keys to the screen: the cursor, the mouse and the command line. */
final class TaskControls implements TaskInput {
  private final Navigator navigator;
  private final Attempt attempt;
  private final Cursor cursor;

  /** The keys and clicks since the attempt began or was last handed in. */
  private int presses;

  private String handedIn = "";
  private boolean watching;

  TaskControls(Navigator navigator, Attempt attempt) {
    this.navigator = navigator;
    this.attempt = attempt;
    cursor = new Cursor(attempt::world);
    Model model = attempt.world().model();
    if (usesCursor() && model.starts() > 0) {
      cursor.select(attempt.marks().stream().min(Integer::compare).orElse(model.start(0)));
    }
  }

  Cursor cursor() {
    return cursor;
  }

  private boolean usesCursor() {
    return attempt.task().usesCursor() || attempt.shows(Layer.INSPECTOR);
  }

  /** The cursor leads the footer only where the task is done with it. */
  List<Command> rows() {
    List<Command> rows = new ArrayList<>(usesCursor() ? cursor.moves() : List.of());
    rows.addAll(attempt.task().keys(attempt, this));
    return rows.stream().map(row -> row.doing(arguments -> press(row, arguments))).toList();
  }

  /** Returns the keys that work during an animation: each finishes it, and then acts. */
  List<Command> interruptions() {
    if (watching || attempt.over() || !attempt.task().interruptible()) {
      return List.of();
    }
    return rows().stream().map(row -> row.doing(arguments -> interrupt(row, arguments))).toList();
  }

  private String interrupt(Command row, Arguments arguments) {
    attempt.settle();
    return attempt.over() ? "" : row.action().run(arguments);
  }

  /** Notes that the solution is being shown, which no key may join. */
  void watchOnly() {
    watching = true;
  }

  private String press(Command row, Arguments arguments) {
    presses++;
    return row.action().run(arguments);
  }

  /** Enter also leads here from the last task, so a press too many must not cost a star. */
  @Override
  public String handIn(String line, boolean deliberate) {
    if (attempt.judgedAsItStands() && line.equals(handedIn)) {
      return "That is what you have just handed in. Change something first.";
    }
    if (presses <= 1 && !deliberate) {
      return "You have changed nothing. Press Enter again to hand it in as it is.";
    }
    presses = 0;
    handedIn = line;
    return enter(line);
  }

  @Override
  public String enter(String line) {
    return navigator.execute(line);
  }

  @Override
  public String prompt(String initial) {
    return navigator.prompt(initial);
  }

  @Override
  public Optional<String> ask(String label, String initial) {
    return navigator.ask(label, initial);
  }

  @Override
  public int state() {
    return cursor.state();
  }

  @Override
  public Viewport viewport() {
    return cursor.viewport();
  }

  @Override
  public List<Command> cursorKeys() {
    return usesCursor() ? List.of() : cursor.moves();
  }

  @Override
  public Cells cells() {
    return new LessonCells(attempt);
  }

  /** A click acts on a cell. An answer takes a second click, because a wrong one costs a star. */
  void mouse(Event.Mouse mouse) {
    int before = cursor.state();
    if (cursor.mouse(mouse) && mouse.gesture() == Event.Gesture.PRESS) {
      presses++;
      if (navigator.commands().find("here").isPresent()
          && (!attempt.task().isQuestion() || cursor.state() == before)) {
        navigator.perform("here");
      }
    }
  }
}
