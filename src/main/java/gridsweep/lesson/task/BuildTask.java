package gridsweep.lesson.task;

import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.Stage;
import gridsweep.view.board.Viewport;
import gridsweep.world.board.Terrain;
import java.util.List;

/** The player puts up walls and takes them down. */
final class BuildTask extends CheckedTask {
  BuildTask(Stage stage) {
    super(stage);
  }

  @Override
  protected List<String> labCommands() {
    return List.of("paint wall", "paint floor");
  }

  @Override
  public boolean usesCursor() {
    return true;
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    return List.of(
        Command.of(
                "here", "Put a wall here, or take it away", arguments -> toggleWall(attempt, input))
            .key("Space", "wall"),
        TaskKeys.submit(input, "check"));
  }

  private static String toggleWall(Attempt attempt, TaskInput input) {
    Viewport at = input.viewport();
    Terrain terrain = attempt.lab().world().board().terrain(at.layer(), at.row(), at.column());
    if (terrain != Terrain.WALL && terrain != Terrain.FLOOR) {
      throw new CommandException("That cell stays as it is.");
    }
    return input.enter(
        "paint " + (terrain == Terrain.WALL ? "floor " : "wall ") + at.row() + "," + at.column());
  }
}
