package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import gridsweep.cli.commands.Subcommands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void openShell() {
    shell = new Shell(folder);
  }

  @Test
  void textShowsTheValuesAndThenTheActions() {
    assertThat(shell.run("solve four-by-three").out())
        .contains(
            """
                   0      1      2      3
            0  0.812  0.868  0.918   1.00
            1  0.762      #  0.660  -1.00
            2  0.705  0.655  0.611  0.388

               0  1  2     3
            0  →  →  →  exit
            1  ↑  #  ↑  exit
            2  ↑  ←  ←     ←

            Value at the start, 2,0: 0.7053.
            """);
  }

  @Test
  void jsonHasThePromisedMembers() {
    Shell.Output output = shell.run("solve frozen-lake --order in-place --format json");
    JsonNode result = output.json();
    assertThat(result.fieldNames())
        .toIterable()
        .contains("world", "gamma", "converged", "error_bound", "sweeps", "backups", "seconds");
    assertThat(result.path("method").asText()).isEqualTo("value-iteration");
    assertThat(result.path("order").asText()).isEqualTo("in-place");
    assertThat(output.state("3,3").toString())
        .isEqualTo("{\"state\":\"3,3\",\"value\":0.0,\"action\":null,\"actions\":[]}");
    assertThat(shell.run("solve frozen-lake --summary --format json").json().has("states"))
        .isFalse();
  }

  @Test
  void theCsvOfSolveIsAPolicy() throws IOException {
    String csv = shell.run("solve frozen-lake --format csv").out();
    assertThat(csv).startsWith("state,value,action,actions,row,column\n\"0,0\",0.54202");
    Files.writeString(folder.resolve("best.csv"), csv);
    Shell.Output output = shell.run("evaluate frozen-lake --policy best.csv --format json");
    assertThat(output.state("0,0").path("value").asDouble()).isCloseTo(0.542026, within(2e-6));
  }

  @Test
  void checkAcceptsWhatSolveWritesAndShowsWhereAnotherDiscountDiffers() throws IOException {
    for (String format : new String[] {"csv", "json"}) {
      Files.writeString(
          folder.resolve("mine"), shell.run("solve four-by-three --format " + format).out());
      assertThat(shell.run("check four-by-three mine").status()).isZero();
    }
    Shell.Output output = shell.run("check four-by-three mine --gamma 0.9");
    assertThat(output.status()).isOne();
    assertThat(output.out()).contains("*0.705", "Reproduced: the discount is 1, not 0.9.");
    JsonNode result = shell.run("check four-by-three mine --gamma 0.9 --format json").json();
    assertThat(result.at("/diagnoses/0/mistakes/0").asText()).isEqualTo("gamma");
  }

  @Test
  void startsMayBeRepeatedAndNotesReachTheResult() throws IOException {
    Files.writeString(folder.resolve("a.csv"), "s,a,to,p,r,why\nA,go,B,1,1,\nB,go,C,2,10,");
    Shell.Output output =
        shell.run("solve a.csv --normalize --gamma 1/2 --start A --start B --format json");
    assertThat(output.json().path("start_value").asDouble()).isCloseTo(8, within(1e-9));
    assertThat(output.json().path("notes")).hasSize(3);
    assertThat(output.err()).contains("\"why\"", "rescaled", "\"C\" has no rows");
  }

  @ParameterizedTest
  @CsvSource({"csv, model.csv", "gymnasium, model.json"})
  void anExportReadsBackToTheSameValues(String form, String file) throws IOException {
    Shell.Output export = shell.run("export four-by-three --to " + form);
    assertThat(export.err().contains("--gamma 1")).isEqualTo(form.equals("gymnasium"));
    Files.writeString(folder.resolve(file), export.out());

    JsonNode result =
        shell.run("solve " + file + " --gamma 1 --columns 4 --format json --start 2,0").json();
    assertThat(result.path("start_value").asDouble()).isCloseTo(0.7053082192, within(1e-6));
  }

  @Test
  void taxiWithoutDiscountEarnsTheFareLessTheSteps() {
    // In state 0 the taxi is at the passenger, who is at the destination: pick up, drop off.
    Shell.Output output =
        new Shell(Shell.REFERENCE).run("solve gymnasium/taxi.json --gamma 1 --format json");
    assertThat(output.state("0").path("value").asDouble()).isCloseTo(19, within(1e-6));
    for (JsonNode state : output.json().path("states")) {
      double value = state.path("value").asDouble();
      assertThat(value).isCloseTo(Math.rint(value), within(1e-6)).isBetween(2.9, 20.1);
    }
  }

  @Test
  void aGeneratedLevelSolves() throws IOException {
    Files.writeString(folder.resolve("m.toml"), shell.run("generate maze --size 9 --seed 4").out());
    JsonNode result = shell.run("solve m.toml --summary --format json").json();
    // The goal is 16 moves away at the least.
    assertThat(result.path("start_value").asDouble()).isBetween(-60.0, -15.8);
  }

  @Test
  void endlessLossIsMinusInfinity() throws IOException {
    Files.writeString(folder.resolve("cell.toml"), "gamma = 1\nstep_reward = -1\nmap = '.#.G'");
    Shell.Output output = shell.run("solve cell.toml --format json");
    assertThat(output.state("0,0").path("value").asText()).isEqualTo("-inf");
    assertThat(output.state("0,2").path("value").asDouble()).isCloseTo(1, within(1e-6));
    assertThat(shell.run("solve cell.toml --format csv").out()).contains("\"0,0\",-inf,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve teleport-grid --gamma 1            | 1 | without bound
          slove frozen-lake                        | 2 | did you mean "solve"
          solve frozen-lak                         | 2 | did you mean "frozen-lake"
          solve frozen-lake --gama 0.9             | 2 | did you mean "--gamma"
          solve frozen-lake --order inplace        | 2 | did you mean "in-place"
          solve frozen-lake --gamma 0;9            | 2 | "0;9" is not a number
          solve frozen-lake --gamma NaN            | 2 | "NaN" is not a number
          solve frozen-lake --gamma 1.5            | 2 | from 0 to 1
          solve frozen-lake --tolerance 0          | 2 | above 0
          solve frozen-lake --sweeps -1            | 2 | at least 0
          solve frozen-lake --method auto --sweeps 2 | 2 | leave --sweeps out
          solve frozen-lake --method fitted --features tiles --degree 0 | 2 | 0
          solve frozen-lake extra                  | 2 | unexpected argument "extra"
          solve                                    | 2 | WORLD
          generate maze --size 100000              | 2 | cells
          --lessons nowhere                        | 2 | no such folder
          frozen-lake                              | 2 | needs a terminal
          """)
  void aFailureIsAMessageAndAStatus(String command, int status, String message) {
    Shell.Output output = shell.run(command);
    assertThat(output.status()).isEqualTo(status);
    assertThat(output.out()).isEmpty();
    assertThat(output.err())
        .startsWith("gridsweep: ")
        .contains(message)
        .doesNotContain("Exception");
  }

  @Test
  void withoutATerminalOneLinePointsToTheCommands() {
    assertThat(shell.run("").err()).hasLineCount(1).contains("solve, evaluate");
  }

  @Test
  void everyCommandHasHelp() {
    for (String name : Subcommands.NAMES) {
      assertThat(shell.run("--help").out()).contains("\n  " + name + " ");
      assertThat(shell.run(name + " --help").out()).startsWith("Usage: gridsweep " + name);
    }
    assertThat(shell.run("completion").out()).contains("policy-iteration", "--tolerance");
  }

  @Test
  void controlCharactersNeverReachTheTerminal() {
    assertThat(shell.run("solve \u001b[2J --\u009bx").err()).doesNotContain("\u001b", "\u009b");
  }

  @Test
  void theLauncherGivesEveryCommandButTheServerASmallHeap() throws IOException {
    String launcher = Files.readString(Path.of("bin/gridsweep"));
    String names = StringUtils.substringBetween(launcher, "case ${1:-} in", ")");
    assertThat((names + " serve").strip().split("\\W+"))
        .containsExactlyInAnyOrderElementsOf(Subcommands.NAMES);
  }
}
