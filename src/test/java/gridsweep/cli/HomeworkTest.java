package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.cli.Shell.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as students print them. Each starts with a line of {@code == WORLD: what it is}. */
class HomeworkTest {
  private static final Path CASES = Path.of("src/test/resources/homework");

  @TempDir Path folder;

  static Stream<Arguments> right() throws IOException {
    return cases("right.txt");
  }

  static Stream<Arguments> wrong() throws IOException {
    return cases("wrong.txt");
  }

  private static Stream<Arguments> cases(String file) throws IOException {
    return Arrays.stream(Files.readString(CASES.resolve(file)).split("(?m)^== "))
        .skip(1)
        .map(text -> text.split("\\R", 2))
        .map(parts -> Arguments.of(parts[0], parts[1]));
  }

  private Output check(String heading, String text) throws IOException {
    String world = heading.split("[ :]", 2)[0];
    if (!Files.exists(folder.resolve(world))) {
      Files.copy(CASES.resolve(world), folder.resolve(world));
    }
    Files.writeString(folder.resolve("mine.txt"), text);
    String gamma = world.endsWith(".csv") ? " --gamma 0.9" : "";
    return new Shell(folder).run("check " + heading.split(":", 2)[0] + " mine.txt" + gamma);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void right(String heading, String text) throws IOException {
    Output output = check(heading, text);
    assertThat(output.out()).as(heading + output.err()).contains("Checked: ", "Right: ");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void wrong(String heading, String text) throws IOException {
    Output output = check(heading, text);
    assertThat(output.status()).as(heading + output.out()).isNotZero();
  }

  @Test
  void saysWhatWasCheckedAndSkipped() throws IOException {
    String log =
        """
        Sweep 1: [1.0, 2.0, 3.0]
        Sweep 90: [17.5325, 19.575, 19.4805]
        Policy: [1, 0, 0]
        """;
    assertThat(check("three.csv", log).out())
        .contains(
            "Checked: the values at line 2 (right); the actions at line 3 (wrong).",
            "Skipped: an earlier step at line 1; the numbers in the text of lines 1, 2.",
            "Wrong in 1 of 3 states; most in 1, by 4.796.");
  }

  @Test
  void tablesThatDisagreeAreListedAndCanBeChosen() throws IOException {
    String two = "Mine: [17.0, 19.0, 19.1]\nTheirs: [17.5, 19.6, 19.5]";
    assertThat(check("three.csv", two).err())
        .contains("--part: 1 for the values at line 1 (wrong); 2 for the values at line 2");
    assertThat(check("three.csv --part 1", two).status()).isOne();
    assertThat(check("three.csv --part 2", two).status()).isZero();
    assertThat(check("three.csv --part 3", two).err()).contains("it has 2 parts");
  }

  @Test
  void tinyValuesMustBeRightToo() throws IOException {
    corridor("step_reward = 0", 1);
    IntToDoubleFunction truth = s -> Math.pow(0.5, 39 - s);
    assertThat(check("corridor.toml", list(truth)).status()).isZero();
    assertThat(check("corridor.toml", list(s -> s < 9 ? 0 : truth.applyAsDouble(s))).out())
        .contains("Close: ", "after 31 synchronous sweeps");
    assertThat(check("corridor.toml", list(s -> truth.applyAsDouble(s) + 5e-7)).status()).isOne();
    assertThat(
            check("corridor.toml --tolerance 1e-6", list(s -> truth.applyAsDouble(s) + 5e-7))
                .status())
        .isZero();
  }

  @Test
  void flatValuesMustBeRightToo() throws IOException {
    corridor("step_reward = -1", 0);
    IntToDoubleFunction truth = s -> -2 + 2 * Math.pow(0.5, 39 - s);
    assertThat(check("corridor.toml", list(truth)).status()).isZero();
    assertThat(check("corridor.toml", list(s -> s < 18 ? -2 : truth.applyAsDouble(s))).status())
        .isOne();
  }

  private void corridor(String step, int prize) throws IOException {
    Files.writeString(
        folder.resolve("corridor.toml"),
        "gamma = 0.5\n%s\nmap = 'S%sG'\ntiles.G = { terminal = true, enter = %d }"
            .formatted(step, ".".repeat(39), prize));
  }

  private static String list(IntToDoubleFunction value) {
    return Arrays.toString(IntStream.range(0, 40).mapToDouble(value).toArray());
  }
}
