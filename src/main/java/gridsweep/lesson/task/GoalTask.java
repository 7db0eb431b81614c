package gridsweep.lesson.task;

import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.Stage;

/** A task that is won when the stage's {@code goal} holds. */
abstract class GoalTask extends Task {
  private final FileFormula goal;

  GoalTask(Stage stage) {
    super(stage);
    goal = FileFormula.read(stage.table, "goal");
    if (stage.solution.steps().isEmpty()) {
      throw stage.key("solution").fault("every stage but a question needs one");
    }
  }

  @Override
  public boolean solved(Attempt attempt) {
    return attempt.holds(goal);
  }
}
