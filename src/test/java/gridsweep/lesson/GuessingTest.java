package gridsweep.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.lab.TestLabs;
import gridsweep.progress.Subject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessingTest {
  private static List<String> faults(String stage) {
    String file = "title = 'T'\nworld = 'shortest-path'\n[[stage]]\ntext = 'Go.'\n" + stage;
    return new Verifier(
            Lesson.parse(Subject.lesson("guess"), file),
            TestLabs.host(Path.of("levels")),
            (attempt, note) -> true)
        .faults(1, 2, 3);
  }

  private static List<String> dial(int answer, int tries) {
    return faults(
        """
        task = 'tune'
        dials = [{ name = 'x', stops = '1 2 3 4 5 6 7 8 9 10 11 12 13 14 15', start = '2' }]
        tries = %d
        goal = 'x == %d'
        solution = 'turn x %d; check'
        """
            .formatted(tries, answer, answer));
  }

  @ParameterizedTest
  @CsvSource({"1, 0, first notch", "15, 0, last notch", "8, 0, bisection", "10, 2, bisection"})
  void aDialMustNotFallToAGuess(int answer, int tries, String way) {
    assertThat(dial(answer, tries)).singleElement().asString().contains("line 5", way);
  }

  @Test
  void aSettingThatBisectionReachesOnlyAtThePriceOfAStarIsSound() {
    assertThat(dial(10, 1)).isEmpty();
  }

  @Test
  void aWalkWithNoLimitFallsToRandomKeys() {
    String walk = "task = 'walk'\ngoal = 'arrived'\nsolution = 'go up up up left left left'\n";
    assertThat(faults(walk)).singleElement().asString().contains("random keys");
  }

  @Test
  void aChoiceIsAFaultOnlyIfFreeMissesMakeAGuessSure() {
    String choice = "task = 'choice'\nchoices = [{ text = 'a' }, { text = 'b', reply = 'No.' }]\n";
    assertThat(faults(choice)).isEmpty();
    assertThat(faults(choice + "tries = 20")).singleElement().asString().contains("random keys");
  }
}
