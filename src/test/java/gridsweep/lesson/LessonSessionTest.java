package gridsweep.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.command.CommandException;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonSessionTest {
  private static final UserContext USER = TestLabs.host(Path.of("levels"));
  private static final Lesson LESSON =
      Lesson.parse(
          Subject.lesson("test"),
          """
      title = "Test"
      world = "shortest-path"

      [[stage]]
      task = "number"
      vary = { n = "pick([2, 3, 4])" }
      text = "{n}"
      answer = "10 * n"
      hints = ["Ten times {n}."]
      mistakes = [{ when = "near(n)", say = "Not {given} but {answer}." }]

      [[stage]]
      task = "walk"
      text = "Walk."
      goal = "arrived"
      cost = "moves"
      solution = "until over: go {first(best(agent))}"
      """);

  private final PlayerProgress progress = PlayerProgress.inMemory("ada", 7);
  private final List<Score> wins = new ArrayList<>();
  private LessonSession session = new LessonSession(LESSON, USER, progress, wins::add);

  private void enter(String line) {
    session.attempt().commands().execute(line);
    session.attempt().settle();
  }

  private void answer() {
    enter("answer 10 * " + session.attempt().text());
    session.advance();
  }

  @ParameterizedTest
  @CsvSource({
    "up up up left left left, 3",
    "left left left up up up, 3",
    "down up up up left left left, 2",
    "down down down up up up left left left, 1"
  })
  void starsGoByParAndAnyShortestWayWillDo(String moves, int stars) {
    answer();
    enter("go " + moves);
    assertThat(session.attempt().par()).isEqualTo(6);
    assertThat(wins).extracting(Score::stars).containsExactly(stars);
    assertThat(progress.lesson("test").stars()).isEqualTo(stars);
  }

  @Test
  void aMissGetsItsReplyCostsAStarAndBringsOtherNumbers() {
    String first = session.attempt().text();
    enter("answer " + first);
    assertThat(session.attempt().judgement().orElseThrow().reply())
        .isEqualTo("Not " + first + " but " + first + "0.");
    assertThatThrownBy(() -> enter("answer " + first + "0")).isInstanceOf(CommandException.class);
    session.retry();
    assertThat(session.attempt().text()).isNotEqualTo(first);
    answer();
    assertThat(session.total().stars()).isEqualTo(2);
  }

  @Test
  void anAnswerThatMakesNoSenseCostsNothing() {
    assertThatThrownBy(() -> enter("answer answer")).hasMessageContaining("Type a number");
    assertThatThrownBy(() -> enter("answer 1/0")).hasMessageContaining("Type a number");
    assertThat(session.total().stars()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"0.15, 15%, true", "0.15, 15 %, true", "15, 15%, true", "0.15, 15, false"})
  void aChanceMayBeGivenAsAPercentage(String answer, String given, boolean right) {
    String file =
        "title = 'T'\nworld = 'shortest-path'\n[[stage]]\ntask = 'number'\ntext = '?'\nanswer = '%s'";
    session =
        new LessonSession(
            Lesson.parse(Subject.lesson("chance"), file.formatted(answer)),
            USER,
            progress,
            wins::add);
    enter("answer " + given);
    assertThat(session.attempt().won()).isEqualTo(right);
  }

  @Test
  void movesTypedInOneLineDoNotRunPastTheEnd() {
    String file =
        """
        title = "T"
        world = "shortest-path"
        [[stage]]
        task = "walk"
        text = "Within 6 moves."
        ends = "over or moves >= 6"
        goal = "arrived"
        solution = "go up up up left left left"
        """;
    session =
        new LessonSession(Lesson.parse(Subject.lesson("short"), file), USER, progress, wins::add);
    enter("go down up up up left left left");
    assertThat(session.attempt().over()).isTrue();
    assertThat(wins).isEmpty();
  }

  @Test
  void aHintCostsAStarOnce() {
    session.hint(0);
    assertThat(session.hint(0)).isEqualTo("Ten times " + session.attempt().text() + ".");
    assertThat(session.total().stars()).isEqualTo(2);
    assertThat(progress.lesson("test").hints()).isEqualTo(1);
  }

  @Test
  void aShownSolutionEarnsNothingUntilANewRunBringsOtherNumbers() {
    session.showSolution();
    session.attempt().settle();
    assertThat(session.attempt().won()).isTrue();
    session.advance();
    enter("go up up up left left left");
    session.restart();
    answer();
    enter("go up up up left left left");
    assertThat(wins).containsExactly(new Score(0, 100), new Score(3, 200));
  }

  @Test
  void aLessonGoesOnWhereItWasLeft() {
    answer();
    session = new LessonSession(LESSON, USER, progress, wins::add);
    assertThat(session.stage()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "values",
    "auto optimal",
    "see values",
    "undo",
    "review",
    "back",
    "gamma 0",
    "save x"
  })
  void theLabsOtherCommandsAreBarred(String line) {
    answer();
    assertThatThrownBy(() -> enter(line)).hasMessageContaining("does not apply here");
  }

  @Test
  void playersGetDifferentNumbers() {
    assertThat(
            LongStream.range(0, 20)
                .mapToObj(
                    seed ->
                        new LessonSession(
                                LESSON, USER, PlayerProgress.inMemory("", seed), wins::add)
                            .attempt()
                            .text()))
        .contains("2", "3", "4");
  }
}
