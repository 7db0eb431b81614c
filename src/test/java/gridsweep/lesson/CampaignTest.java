package gridsweep.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.lesson.LessonScreen;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.attempt.Puzzle;
import gridsweep.lesson.file.Stage;
import gridsweep.solver.Model;
import gridsweep.table.TomlTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CampaignTest {

  private static final Campaign CAMPAIGN = Campaign.builtIn();
  private static final UserContext USER = TestLabs.host(Path.of("levels"));

  static Stream<String> ids() {
    return CAMPAIGN.lessons().stream().map(Lesson::id);
  }

  static Lesson lesson(String id) {
    return CAMPAIGN.lessons().stream()
        .filter(lesson -> lesson.id().equals(id))
        .findAny()
        .orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("ids")
  void everyStageStartsUnsolvedIsWonByItsSolutionAndAnswersItsWrongAttempt(String id) {
    assertThat(new Verifier(lesson(id), USER, LessonScreen::fits).faults(1, 2, 3)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("ids")
  void anyMissGetsAReplyThatFits(String id) {
    Lesson lesson = lesson(id);
    Random random = new Random(1);
    for (int stage = 0; stage < lesson.stages(); stage++) {
      Attempt attempt = new Attempt(lesson.puzzle(stage, 4, 0, 0), USER, judgement -> {});
      for (int moves = 0; moves < 70 && attempt.judgement().isEmpty(); moves++) {
        attempt.commands().execute(blunder(lesson.tasks().get(stage), attempt, random));
        attempt.settle();
      }
      String reply = attempt.judgement().map(Judgement::reply).orElse("");
      assertThat(LessonScreen.fits(attempt, reply)).as(reply).isTrue();
      assertThat(reply).isNotEqualTo("That is not it yet.").doesNotContain("NaN");
    }
  }

  /** Returns a line that someone might enter who has not read the task. */
  private static String blunder(String task, Attempt attempt, Random random) {
    Model model = attempt.lab().world().model();
    int[] open = IntStream.range(0, model.states()).filter(s -> !model.terminal(s)).toArray();
    String cell = model.stateName(open[random.nextInt(open.length)]);
    TomlTable table = attempt.stage().table;
    List<TomlTable> dials = table.tables("dials");
    String way = List.of("up", "right", "down", "left").get(random.nextInt(4));
    if (attempt.offers("check") && random.nextInt(6) == 0) {
      return "check";
    }
    return switch (task) {
      case "walk" -> "go " + way;
      case "paint" -> "arrow " + way + " " + cell;
      case "schedule" -> "backup " + cell;
      case "tune" -> "turn " + dials.get(random.nextInt(dials.size())).text("name") + " up";
      case "build" -> "paint wall " + cell;
      case "run" -> "sweep";
      case "number", "numbers" -> "answer " + (random.nextInt(40) - 20);
      case "arrow" -> "answer " + way;
      case "cell" -> "answer " + cell;
      case "choice" -> "answer " + (1 + random.nextInt(table.tables("choices").size()));
      default -> throw new AssertionError("no blunder for " + task);
    };
  }

  @ParameterizedTest
  @MethodSource("ids")
  void everyStageHasAHintAWrongAttemptAndPraise(String id) {
    Lesson lesson = lesson(id);
    assertThat(lesson.idea()).hasSizeBetween(40, 260);
    assertThat(lesson.equation()).hasSizeBetween(5, 124);
    for (int index = 0; index < lesson.stages(); index++) {
      Puzzle puzzle = lesson.puzzle(index, 0, 0, 0);
      Stage stage = puzzle.stage();
      assertThat(stage.hints).isNotEmpty();
      assertThat(puzzle.newTask().wrongAttempt().steps()).isNotEmpty();
      assertThat(stage.table.has("praise")).isTrue();
    }
  }
}
