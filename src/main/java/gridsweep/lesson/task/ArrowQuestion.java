package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.Stage;
import java.util.List;

/** The player presses an arrow key. */
final class ArrowQuestion extends Question {
  ArrowQuestion(Stage stage) {
    super(stage);
  }

  @Override
  Object read(Attempt attempt, Arguments arguments) {
    return TaskKeys.direction(arguments).label();
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    return List.of(
        Command.of(
                "point WAY",
                "Answer with an arrow",
                arguments -> input.enter("answer " + arguments.word()))
            .arrows("answer"));
  }
}
