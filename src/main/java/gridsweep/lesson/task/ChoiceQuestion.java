package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.formula.Values;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.FileFormula;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.table.TomlTable;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The player chooses from a shuffled list, which is numbered from 1. */
final class ChoiceQuestion extends Question {
  /** Each choice has a digit key. */
  private static final int MOST_CHOICES = 9;

  /** A wrong choice has a reply, and a right one has none. */
  private record Alternative(FileText text, Optional<FileText> reply) {
    static Alternative read(TomlTable table) {
      table.allowOnly(List.of("text", "reply"));
      return new Alternative(
          FileText.read(table, "text"),
          table.has("reply") ? Optional.of(FileText.read(table, "reply")) : Optional.empty());
    }
  }

  private List<Alternative> choices;
  private List<String> texts = List.of();
  private int selected;

  ChoiceQuestion(Stage stage) {
    super(stage, FileFormula.parse("rightChoices", stage.key("choices")));
    choices = stage.table.tables("choices").stream().map(Alternative::read).toList();
    if (numbers(true).isEmpty() || numbers(false).isEmpty() || choices.size() > MOST_CHOICES) {
      throw stage.table.error(
          "choices",
          "the task choice takes up to 9 choices: wrong ones with a reply, and a right one without");
    }
  }

  private List<Double> numbers(boolean right) {
    return IntStream.range(0, choices.size())
        .filter(place -> choices.get(place).reply().isEmpty() == right)
        .mapToObj(place -> place + 1.0)
        .toList();
  }

  @Override
  protected void start(Attempt attempt) {
    choices = attempt.picks().shuffled(choices);
    attempt.define("rightChoices", numbers(true));
    attempt.define("wrongChoices", numbers(false));
    super.start(attempt);
    texts = choices.stream().map(choice -> attempt.say(choice.text())).toList();
  }

  @Override
  Object read(Attempt attempt, Arguments arguments) {
    return (double) arguments.whole(1, choices.size());
  }

  /** Each player has the choices in another order. */
  @Override
  String describe(Object given) {
    return texts.get((int) Values.number(given) - 1);
  }

  @Override
  void judge(Attempt attempt, Object given) {
    Optional<FileText> reply = choices.get((int) Values.number(given) - 1).reply();
    if (reply.isEmpty()) {
      super.judge(attempt, given);
    } else {
      attempt.conclude(
          new Judgement(false, attempt.say(reply.get()), true, Set.of(), 0),
          attempt.picks().vary());
    }
  }

  @Override
  public LessonScript wrongAttempt() {
    return stage.wrong.orElse("answer {first(wrongChoices)}");
  }

  @Override
  public List<FileText> replies() {
    return choices.stream().flatMap(choice -> choice.reply().stream()).toList();
  }

  /** Another order does not make another puzzle. */
  @Override
  protected List<?> identity() {
    return texts.stream().sorted().toList();
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    Command take =
        Command.of(
                "take [N]",
                "Answer with the marked choice, or another",
                arguments -> take(input, arguments))
            .key("Enter", "answer");
    for (int number = 1; number <= choices.size(); number++) {
      take = take.key(String.valueOf(number), String.valueOf(number), "");
    }
    return List.of(
        Command.of("select WAY", "Move through the choices", this::select)
            .key("Up", "up", "choose")
            .key("Down", "down", "choose")
            .arrows(""),
        take);
  }

  private String select(Arguments arguments) {
    selected = Math.floorMod(selected + TaskKeys.direction(arguments).rowStep(), choices.size());
    return "";
  }

  private String take(TaskInput input, Arguments arguments) {
    boolean numbered = arguments.hasNext();
    selected = numbered ? (int) arguments.whole(1, choices.size()) - 1 : selected;
    return input.handIn("answer " + (selected + 1), numbered);
  }

  @Override
  public List<Line> panel(Attempt attempt, int width) {
    List<Line> lines = new ArrayList<>();
    for (int place = 0; place < texts.size() && !attempt.won(); place++) {
      String lead = (place == selected ? "►" : " ") + (place + 1) + " ";
      for (String part : Canvas.wrap(texts.get(place), width - lead.length())) {
        lines.add(
            Line.of(lead, Role.KEY).then(part, place == selected ? Role.SELECTED : Role.STRONG));
        lead = " ".repeat(lead.length());
      }
    }
    return lines;
  }
}
