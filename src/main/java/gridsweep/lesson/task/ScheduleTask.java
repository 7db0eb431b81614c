package gridsweep.lesson.task;

import gridsweep.command.Command;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.Stage;
import java.util.List;

/** The player chooses the cells to back up, until the goal holds. */
final class ScheduleTask extends GoalTask {
  ScheduleTask(Stage stage) {
    super(stage);
  }

  @Override
  protected List<String> labCommands() {
    return List.of("backup");
  }

  /** The lab's keys would choose the next cell for the player. */
  @Override
  protected Command adapt(Command labCommand) {
    return labCommand.withoutKeys();
  }

  @Override
  protected void afterCommand(Attempt attempt) {
    attempt.updateMarks();
  }

  @Override
  public boolean ended(Attempt attempt) {
    return super.ended(attempt) || solved(attempt);
  }

  /** Without a cost, nothing else would tell thought from trial and error. */
  @Override
  public boolean missIsAnAnswer() {
    return stage.cost.isEmpty();
  }

  @Override
  public boolean usesCursor() {
    return true;
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    return List.of(
        Command.of(
                "here",
                "Back this cell up",
                arguments -> input.enter("backup " + TaskKeys.cellHere(attempt, input)))
            .key("Space", "back up")
            .key("x", ""));
  }
}
