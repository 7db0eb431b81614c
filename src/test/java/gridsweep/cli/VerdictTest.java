package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.cli.Shell.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The verdicts and diagnoses of tables that NumPy programs printed. */
class VerdictTest {
  private final Shell shell = new Shell(Path.of("src/test/resources/homework").toAbsolutePath());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ledge.toml theta.txt | close | 0 | 13 in-place sweeps
          ledge.toml theta.txt --tolerance 1e-7 | close | 1 | stopped-early
          frozen-lake policy-iteration.txt | close | 0 | "diagnosis": null
          frozen-lake typo.txt | wrong | 1 | "diagnosis": null
          frozen-lake same-action-target.txt | wrong | 1 | "diagnosis": null
          false-sampling.toml false-sampling.txt --policy random | wrong | 1 | discount is 0.999
          ledge.toml exit-walks-on.txt | wrong | 1 | after-terminal
          ledge.toml xy-origin.txt | wrong | 1 | clockwise; and the run stopped
          two-states.csv two-states.txt --gamma 0.9 | wrong | 1 | 6 synchronous sweeps
          gambler parameter.txt | wrong | 1 | heads is 0.3
          gambler stake-zero.txt --as policy | wrong | 1 | state 30 has no action 0;
          yard.toml last-term.txt | wrong | 1 | "last-term"
          yard.toml own-value.txt | wrong | 1 | "own-value"
          yard.toml discounted-reward.txt | wrong | 1 | "discounted-reward"
          yard.toml gamma-twice.txt | wrong | 1 | "gamma-twice"
          yard.toml reward-outside.txt | wrong | 1 | "reward-outside"
          yard.toml suboptimal-policy.txt | wrong | 1 | "suboptimal-policy"
          yard.toml discount-from-start.txt --policy random | wrong | 1 | "discount-from-start"
          """)
  void judges(String arguments, String verdict, int status, String cause) {
    Output output = shell.run("check " + arguments + " --summary --format json");
    assertThat(output.out()).contains("\"verdict\": \"" + verdict, cause);
    assertThat(output.status()).isEqualTo(status);
  }

  @Test
  void aBadFileGetsItsRowAndDoesNotStopTheRest() {
    Output output = shell.run("check ledge.toml lost.txt theta.txt exit-walks-on.txt --format csv");
    assertThat(output.out())
        .hasLineCount(4)
        .contains("lost.txt,unreadable", "theta.txt,close", "exit-walks-on.txt,wrong");
    assertThat(output.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"{0: 0, 1: 0, 2: 0}", "[0 0 0]", "[[1 0] [1 0] [1 0]]"})
  void aPrintedPolicyCanBeEvaluated(String policy, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("policy.txt"), policy);
    assertThat(shell.run("evaluate three.csv --gamma 0.9 --policy " + file).out())
        .contains("5.7480", "4.1732", "9.5374");
  }
}
