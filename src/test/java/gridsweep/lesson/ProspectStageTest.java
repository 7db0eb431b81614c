package gridsweep.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.app.lesson.LessonScreen;
import gridsweep.lab.TestLabs;
import gridsweep.progress.Subject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProspectStageTest {
  /** The example of docs/prospect.md. */
  private static final String VALLEYS =
      """
      title = "Three valleys"
      [levels.valleys]
      map = [".a.b.", "..c.a", ".b.d."]
      tiles = { a = {}, b = {}, c = {}, d = {} }
      [[stage]]
      task = "prospect"
      world = "valleys"
      text = "Prove which route pays best."
      mines = { a = [0, 10], b = [4, 8], c = [2, 14, 26], d = [-20, 8, 8, 8] }
      """;

  @Test
  void theManualsExamplePassesItsChecks() {
    Lesson lesson = Lesson.parse(Subject.lesson("valleys"), VALLEYS);

    assertThat(
            new Verifier(lesson, TestLabs.host(Path.of("levels")), LessonScreen::fits)
                .faults(1, 2, 3))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "c = [2, 14, 26] | z = [1] | the map has no cell",
        "c = [2, 14, 26] | c = [] | a mine needs the amounts",
        "c = [2, 14, 26] | c = [900] | already proves a route best",
        "c = [2, 14, 26] | c = [6] | prove no route best",
        "..c.a | c...a | takes no mine",
        "world = | battery = 7; world = | battery goes from 1 to 6",
        "world = | cost = '1'; world = | works out its own par"
      })
  void aFaultNamesItsCauseAndLine(String old, String instead, String cause) {
    String file = VALLEYS.replace(old, instead.replace("; ", "\n"));

    assertThatThrownBy(() -> TestAttempts.of(file, judgement -> {}))
        .hasMessageContaining(cause)
        .hasMessageContaining("line");
  }
}
