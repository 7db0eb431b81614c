package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFilesTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "learn recycling-robot, high, 23.62205",
    "learn student, class1, 6",
    "learn forest, 0, 26.244",
    "learn random-walk, A, 0.16667",
    "learn max-bias, A, 0",
    "solve recycling-robot --set beta=0.9, low, 25.17391",
    "solve frozen-lake --set slip=0 --set gamma=1/2, '0,0', 0.03125"
  })
  void comesWithinFivePercent(String command, String state, double value) {
    Shell.Output output = new Shell(folder).run(command + " --format json");
    assertThat(output.state(state).path("value").asDouble()).isCloseTo(value, withinPercentage(5));
  }

  @Test
  void aLessonOpensAModelOfItsOwnOrOneBesideIt() throws IOException {
    Files.writeString(folder.resolve("door.toml"), "[states]\na.go = [[1, 'b', 1.25]]\nb = {}");
    Files.writeString(
        folder.resolve("mine.toml"),
        """
        title = "Mine"
        world = "coin"

        [levels.coin]
        parameters = { heads = 0.5 }
        states.a.toss = [["heads", "b", 1], ["1 - heads", "b", 0]]
        states.b = {}

        [[stage]]
        task = "number"
        setup = "set heads 0.3; run"
        text = "What is a worth?"
        answer = "v('a')"
        solution = "answer 0.3"

        [[stage]]
        task = "number"
        world = "door"
        setup = "run"
        text = "And this a?"
        answer = "v('a')"
        solution = "answer 1.25"
        """);
    Shell.Output output = new Shell(folder).run("lessons . --verify");
    assertThat(output.status()).as(output.err()).isZero();
  }
}
