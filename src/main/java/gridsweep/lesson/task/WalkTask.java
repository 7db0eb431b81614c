package gridsweep.lesson.task;

import gridsweep.command.Command;
import gridsweep.feature.play.Play;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Sandbox;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.Stage;
import java.util.List;

/** The player steers the agent, and the end of the episode is judged. */
final class WalkTask extends GoalTask {
  private final FileFormula ends;

  WalkTask(Stage stage) {
    super(stage);
    ends = stage.ends.orElseGet(() -> FileFormula.parse("over", stage.key("ends")));
  }

  @Override
  protected void setUp(Sandbox sandbox) {
    if (Play.in(sandbox.lab()).isEmpty()) {
      stage.world.location().locate(() -> sandbox.start("play nothing"));
    }
  }

  @Override
  protected List<String> labCommands() {
    return List.of("go");
  }

  @Override
  public boolean ended(Attempt attempt) {
    return attempt.holds(ends);
  }

  /** Where actions are directions, the lab's own arrow keys steer. */
  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    return attempt.lab().world().board().directions().isEmpty()
        ? List.of(TaskKeys.prompt(input, "go").key("Enter", "act"))
        : List.of();
  }
}
