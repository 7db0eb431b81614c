package gridsweep.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.lesson.LessonScreen;
import gridsweep.lab.Host;
import gridsweep.lab.TestLabs;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CampaignTest {
  private static final Campaign CAMPAIGN = Campaign.builtIn();
  private static final Host HOST = TestLabs.host(Path.of("levels"));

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
    assertThat(new Verifier(lesson(id), HOST, LessonScreen::fits).faults(1, 2, 3)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("ids")
  void everyStageHasAHintAWrongAttemptAndPraise(String id) {
    Lesson lesson = lesson(id);
    assertThat(lesson.idea()).hasSizeBetween(40, 260);
    assertThat(lesson.equation()).hasSizeBetween(5, 124);
    for (int index = 0; index < lesson.tasks().size(); index++) {
      Stage stage = lesson.stage(index);
      assertThat(stage.hints).isNotEmpty();
      assertThat(stage.wrong.steps()).isNotEmpty();
      assertThat(stage.table.has("praise")).isTrue();
    }
  }
}
