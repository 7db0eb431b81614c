package gridsweep.lesson.task;

import gridsweep.command.Command;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.Stage;
import java.util.List;

/** The player sweeps, and says when to stop. */
final class RunTask extends CheckedTask {
  RunTask(Stage stage) {
    super(stage);
  }

  @Override
  protected List<String> labCommands() {
    return List.of("sweep");
  }

  @Override
  public boolean parIsTheAnswer() {
    return true;
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    return attempt
        .commands()
        .find("sweep")
        .map(sweep -> List.of(sweep, TaskKeys.submit(input, "stop here")))
        .orElse(List.of());
  }
}
