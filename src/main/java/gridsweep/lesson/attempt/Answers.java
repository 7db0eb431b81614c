package gridsweep.lesson.attempt;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.lesson.formula.Formula;
import gridsweep.lesson.formula.FormulaException;
import gridsweep.lesson.formula.MathFunctions;
import gridsweep.lesson.formula.Scope;
import gridsweep.lesson.formula.Values;
import gridsweep.world.World;
import gridsweep.world.board.Direction;
import java.util.List;
import java.util.stream.Stream;

/** Reads the answer to a question, and tells whether it is right. */
public record Answers(Puzzle puzzle) {
  private static final double LARGEST = 1e15;

  /** Reads an answer. One that makes no sense is refused, and so costs nothing. */
  public Object read(Arguments arguments) {
    return switch (puzzle.stage.task) {
      case NUMBER -> number(arguments);
      case NUMBERS -> numbers(arguments.rest());
      case CHOICE -> (double) arguments.whole(1, puzzle.choices.size());
      case CELL -> cell(arguments.rest());
      default -> arguments.choice(Direction.STRAIGHT, Direction::label).label();
    };
  }

  /** The answer line is also a calculator: the lessons are not about arithmetic. */
  private double number(Arguments arguments) {
    if (arguments.line().matches("\\S+\\s+[-+−]?[\\d.,]+")) {
      return arguments.number(-LARGEST, LARGEST);
    }
    String typed = arguments.rest();
    String sum = typed.replaceFirst("\\s*%$", "");
    try {
      double number = Values.finite(Formula.parse(sum).value(new Scope(MathFunctions.words())));

      // 15% is right whether the question wants a chance or a percentage.
      return !sum.equals(typed) && right(number / 100) ? number / 100 : number;
    } catch (FormulaException e) {
      throw new CommandException(
          "Type a number, or a sum such as -1 + 0.9 * 5: " + e.getMessage() + ".");
    }
  }

  private static List<Object> numbers(String text) {
    List<Object> numbers =
        Stream.of(text.split("(?:[\\s,]|and)+", -1))
            .filter(word -> !word.isEmpty())
            .map(Values::read)
            .distinct()
            .toList();
    if (numbers.isEmpty() || !numbers.stream().allMatch(Double.class::isInstance)) {
      throw new CommandException("Type numbers with spaces between them, such as 3 12.");
    }
    return numbers;
  }

  private String cell(String name) {
    World world = puzzle.sandbox.lab().world();
    int state = world.state(name);
    if (world.model().terminal(state)) {
      throw new CommandException("The episode ends there. Pick a cell that has a move to make.");
    }
    return world.model().stateName(state);
  }

  public boolean right(Object given) {
    return puzzle.stage.goal.place().blamed(() -> matches(given, puzzle.answers));
  }

  private boolean matches(Object given, List<?> answers) {
    return switch (puzzle.stage.task) {
      case NUMBER -> answers.stream().anyMatch(answer -> near(given, answer));
      case NUMBERS -> allAmong(answers, given) && allAmong(given, answers);
      default -> Values.among(given, answers);
    };
  }

  private static boolean allAmong(Object some, Object others) {
    return Values.list(some).stream().allMatch(each -> Values.among(each, others));
  }

  private boolean near(Object given, Object number) {
    return Math.abs(Values.number(given) - Values.number(number)) <= puzzle.stage.within;
  }

  /** Returns a scope that knows what the player has answered. */
  public Scope knowing(Object given, Scope scope) {
    return scope
        .with("given", given)
        .with(puzzle.sandbox.words().add("near(x)", call -> near(given, call.value(0))));
  }
}
