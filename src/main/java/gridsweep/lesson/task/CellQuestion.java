package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.Stage;
import gridsweep.world.World;
import java.util.List;

/** The player picks a cell. */
final class CellQuestion extends Question {
  CellQuestion(Stage stage) {
    super(stage);
  }

  @Override
  Object read(Attempt attempt, Arguments arguments) {
    World world = attempt.lab().world();
    int state = world.state(arguments.rest());
    if (world.model().terminal(state)) {
      throw new CommandException("The episode ends there. Pick a cell that has a move to make.");
    }
    return world.model().stateName(state);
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
                "Answer with this cell",
                arguments -> input.handIn("answer " + TaskKeys.cellHere(attempt, input), false))
            .key("Enter", "this cell"));
  }
}
