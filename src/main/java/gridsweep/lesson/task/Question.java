package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.formula.Values;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import java.util.List;

/** A task that is judged as soon as it is answered. */
abstract class Question extends Task {
  private static final double DEFAULT_TOLERANCE = 0.0051;

  private final FileFormula answer;
  private final double tolerance;
  private String lastGiven = "";

  /** Any of these is right. */
  List<?> answers = List.of();

  Question(Stage stage) {
    this(stage, FileFormula.read(stage.table, "answer"));
  }

  Question(Stage stage, FileFormula answer) {
    super(stage);
    this.answer = answer;
    tolerance = stage.table.number("within", DEFAULT_TOLERANCE);
  }

  /** Reads an answer. One that makes no sense is refused, and so costs nothing. */
  abstract Object read(Attempt attempt, Arguments arguments);

  String describe(Object given) {
    return Values.shown(given);
  }

  boolean matches(Object given) {
    return Values.among(given, answers);
  }

  final boolean isRight(Object given) {
    return answer.location().locate(() -> matches(given));
  }

  final boolean near(Object given, Object number) {
    return Math.abs(Values.number(given) - Values.number(number)) <= tolerance;
  }

  @Override
  protected void start(Attempt attempt) {
    Object value = answer.value(attempt.scope());
    answers = Values.list(value);
    attempt.define("answer", value);
  }

  @Override
  protected List<Command> commands(Attempt attempt) {
    return List.of(
        Command.of(
            "answer ANSWER…", "Answer the question", arguments -> answer(attempt, arguments)));
  }

  private String answer(Attempt attempt, Arguments arguments) {
    Object given = read(attempt, arguments);
    attempt.define("given", given);
    lastGiven = describe(given);
    attempt.defineFunction("near(x)", call -> near(given, call.value(0)));
    judge(attempt, given);
    return "";
  }

  /** A miss ends a question that can be asked again with other numbers. */
  void judge(Attempt attempt, Object given) {
    attempt.judge(isRight(given), attempt.picks().vary());
  }

  /** Only an answer wins. */
  @Override
  public boolean solved(Attempt attempt) {
    return false;
  }

  @Override
  public LessonScript solution() {
    return stage.solution.orElse("answer {first(answer)}");
  }

  @Override
  protected List<?> identity() {
    return answers;
  }

  @Override
  public boolean isQuestion() {
    return true;
  }

  @Override
  public String given(Attempt attempt, Judgement judgement) {
    return lastGiven;
  }
}
