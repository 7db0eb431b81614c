package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.formula.Values;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import java.util.List;
import java.util.stream.Stream;

/** The player types all the numbers of a set, in any order. */
final class NumberSetQuestion extends NumberQuestion {
  NumberSetQuestion(Stage stage) {
    super(stage);
  }

  @Override
  Object read(Attempt attempt, Arguments arguments) {
    List<Object> numbers =
        Stream.of(arguments.rest().split("(?:[\\s,]|and)+", -1))
            .filter(word -> !word.isEmpty())
            .map(Values::read)
            .distinct()
            .toList();
    if (numbers.isEmpty() || !numbers.stream().allMatch(Double.class::isInstance)) {
      throw new CommandException("Type numbers with spaces between them, such as 3 12.");
    }
    return numbers;
  }

  @Override
  boolean matches(Object given) {
    return answers.stream().allMatch(answer -> Values.among(answer, given))
        && Values.list(given).stream().allMatch(number -> Values.among(number, answers));
  }

  @Override
  public LessonScript solution() {
    return stage.solution.orElse("answer {answer}");
  }
}
