package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.solver.Model;
import gridsweep.world.board.Direction;

/** Keys that several mechanics share. */
final class TaskKeys {
  private TaskKeys() {}

  static Command submit(TaskInput input, String hint) {
    return Command.of("submit", "Have your work judged", arguments -> input.handIn("check", false))
        .key("Enter", hint);
  }

  static Command prompt(TaskInput input, String command) {
    return Command.of(
        "type",
        "Type the rest of the command " + command,
        arguments -> input.prompt(command + " "));
  }

  /** Returns the name of the state under the cursor, quoted for a command. It must have moves. */
  static String cellHere(Attempt attempt, TaskInput input) {
    Model model = attempt.lab().world().model();
    if (input.state() < 0 || model.terminal(input.state())) {
      throw new CommandException("No move is made from there. Choose another cell.");
    }
    return Arguments.quote(model.stateName(input.state()));
  }

  static Direction direction(Arguments arguments) {
    return arguments.choice(Direction.STRAIGHT, Direction::label);
  }
}
