package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.formula.Formula;
import gridsweep.formula.FormulaException;
import gridsweep.formula.MathFunctions;
import gridsweep.formula.Scope;
import gridsweep.formula.Values;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.Stage;
import java.util.List;
import java.util.stream.Stream;

/** The player types a number. */
class NumberQuestion extends Question {
  private static final double LARGEST = 1e15;

  NumberQuestion(Stage stage) {
    super(stage);
  }

  /** The answer line is also a calculator: the lessons are not about arithmetic. */
  @Override
  Object read(Attempt attempt, Arguments arguments) {
    if (arguments.line().matches("\\S+\\s+[-+−]?[\\d.,]+")) {
      return arguments.number(-LARGEST, LARGEST);
    }
    String typed = arguments.rest();
    String sum = typed.replaceFirst("\\s*%$", "");
    try {
      double number = Values.finite(Formula.parse(sum).value(new Scope(MathFunctions.functions())));
      // 15% is right whether the question wants a chance or a percentage.
      return !sum.equals(typed) && isRight(number / 100) ? number / 100 : number;
    } catch (FormulaException e) {
      throw new CommandException(
          "Type a number, or a sum such as -1 + 0.9 * 5: " + e.getMessage() + ".");
    }
  }

  @Override
  boolean matches(Object given) {
    return answers.stream().anyMatch(answer -> near(given, answer));
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    Command type =
        Command.of(
            "type [START]",
            "Type your answer; a formula such as 2 * 0.9 will do",
            arguments ->
                input
                    .ask("Your answer: ", arguments.hasNext() ? arguments.word() : "")
                    .filter(typed -> !typed.isBlank())
                    .map(typed -> input.enter("answer " + typed))
                    .orElse(""));
    for (String key : "0 1 2 3 4 5 6 7 8 9 - . (".split(" ", -1)) {
      type = type.key(key, key, "");
    }
    return Stream.concat(
            Stream.of(type.key("Enter", "type the answer")), input.cursorKeys().stream())
        .toList();
  }
}
