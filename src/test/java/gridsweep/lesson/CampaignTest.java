package gridsweep.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.lesson.LessonScreen;
import gridsweep.feature.play.Play;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.attempt.Puzzle;
import gridsweep.lesson.file.Stage;
import gridsweep.solver.Model;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
      new Guesser(attempt, random).guess();
      String reply = attempt.judgement().map(Judgement::reply).orElse("");
      assertThat(LessonScreen.fits(attempt, reply)).as(reply).isTrue();
      assertThat(reply).isNotEqualTo("That is not it yet.").doesNotContain("NaN");
    }
  }

  @ParameterizedTest
  @MethodSource("ids")
  void noWalkGivesThreeStarsToOneActionAgainAndAgain(String id) {
    Lesson lesson = lesson(id);
    for (int stage = 0; stage < lesson.stages(); stage++) {
      for (int trial = 0; trial < 12 && lesson.tasks().get(stage).equals("walk"); trial++) {
        Attempt attempt = new Attempt(lesson.puzzle(stage, trial / 4, 0, 0), USER, judged -> {});
        repeat(attempt, trial % 4);
        assertThat(attempt.judgement().filter(Judgement::won).map(Judgement::cost))
            .as("stage %d, action %d", stage + 1, trial % 4)
            .matches(cost -> cost.isEmpty() || cost.get() > attempt.par());
      }
    }
  }

  private static void repeat(Attempt attempt, int action) {
    Model model = attempt.world().model();
    while (!attempt.over() && Play.in(attempt.lab()).orElseThrow().episode().length() < 100) {
      Play play = Play.in(attempt.lab()).orElseThrow();
      TestAttempts.enter(
          attempt,
          play.over()
              ? "next"
              : "go "
                  + model.actionName(
                      play.agent(), Math.min(action, model.actions(play.agent()) - 1)));
    }
  }

  private static boolean isPlay(String task) {
    return Set.of("walk", "paint", "schedule", "build", "lure", "detour", "prospect")
        .contains(task);
  }

  @Test
  void threeTasksInFourAndOneInEveryLessonAreWonOnTheBoard() {
    List<String> tasks =
        CAMPAIGN.lessons().stream().flatMap(lesson -> lesson.tasks().stream()).toList();
    assertThat(4 * tasks.stream().filter(CampaignTest::isPlay).count())
        .isGreaterThanOrEqualTo(3L * tasks.size());
    assertThat(CAMPAIGN.lessons())
        .allMatch(lesson -> lesson.tasks().stream().anyMatch(CampaignTest::isPlay));
    assertThat(tasks).doesNotContain("choice", "cell", "arrow", "tune", "run");
  }

  @Test
  void everyChapterEndsWithSomethingBuiltAndScoredBySize() {
    for (Campaign.Chapter chapter : CAMPAIGN.chapters()) {
      Lesson boss = chapter.lessons().get(chapter.lessons().size() - 1);
      Attempt last = new Attempt(boss.puzzle(boss.stages() - 1, 1, 0, 0), USER, judgement -> {});
      assertThat(boss.tasks()).last().isIn("build", "paint", "lure");
      assertThat(last.par()).isGreaterThan(1);
    }
    assertThat(lesson("finale").tasks()).contains("lure", "detour", "prospect");
  }

  @Test
  void everyLessonOfTheFirstReleaseKeepsItsNameAndSoItsStars() {
    String released =
        "return discount luck policy values backup steps early contraction endless improve greedy"
            + " no-trap cars how-much spread mirage risk ties q-values order scheduler starved"
            + " priority real-time average visits root-n time-limit explore blackjack curse fitted"
            + " bootstrap cliff finale";
    assertThat(ids()).contains(released.split(" ", -1));
  }

  @ParameterizedTest
  @MethodSource("ids")
  void everyStageVariesAndHasAHintAWrongAttemptAndPraise(String id) {
    Lesson lesson = lesson(id);
    assertThat(lesson.idea()).hasSizeBetween(40, 260);
    assertThat(lesson.equation()).hasSizeBetween(5, 124);
    for (int index = 0; index < lesson.stages(); index++) {
      Puzzle puzzle = lesson.puzzle(index, 0, 0, 0);
      Stage stage = puzzle.stage();
      Attempt attempt = new Attempt(puzzle, USER, judgement -> {});
      assertThat(attempt.picks().vary()).isTrue();
      assertThat(attempt.task().hints()).isNotEmpty();
      if (!Set.of("lure", "detour", "prospect").contains(lesson.tasks().get(index))) {
        assertThat(attempt.task().wrongAttempt().steps()).isNotEmpty();
      }
      assertThat(stage.table.has("praise")).isTrue();
    }
  }
}
