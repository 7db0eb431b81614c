package gridsweep.lesson.task;

import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.Stage;
import gridsweep.view.board.Cells;
import java.util.Optional;

/** A task that is won when the stage's {@code goal} holds. */
abstract class GoalTask extends Task {
  private final FileFormula goal;
  private final Optional<FormulaBoard> board;

  GoalTask(Stage stage) {
    super(stage);
    goal = FileFormula.read(stage.table, "goal");
    board =
        stage.table.has("board")
            ? Optional.of(new FormulaBoard(stage.table.table("board")))
            : Optional.empty();
    if (stage.solution.steps().isEmpty()) {
      throw stage.key("solution").fault("every stage but a question needs one");
    }
  }

  @Override
  public boolean solved(Attempt attempt) {
    return attempt.holds(goal);
  }

  /** Returns the stage's own board, if it has one, until what follows a win takes its place. */
  final Optional<Display> board(Attempt attempt, Cells under) {
    return board
        .filter(own -> !attempt.won() || stage.afterWin.steps().isEmpty())
        .map(own -> own.over(under, attempt));
  }
}
