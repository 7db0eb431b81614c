package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import gridsweep.solver.Model;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The figures are from an independent implementation that breaks ties at random. */
class ExperimentCommandTest {
  @TempDir Path folder;

  private Shell.Output run(String options) {
    return new Shell(folder).run("experiment " + options);
  }

  /** Returns the means of each combination's rounds. */
  private List<double[]> curves(String options, int rounds) {
    JsonNode rows = run(options + " --episodes " + rounds + " --format json").json().path("rows");
    return IntStream.range(0, rows.size() / rounds)
        .mapToObj(
            i ->
                IntStream.range(0, rounds)
                    .mapToDouble(r -> rows.get(i * rounds + r).path("mean").asDouble())
                    .toArray())
        .toList();
  }

  @Test
  void sarsaEarnsMoreOnTheCliffWhileItLearns() {
    assertThat(
            curves(
                    "cliff-walking --method sarsa,q-learning,expected-sarsa --alpha 0.5 --epsilon 0.1 --runs 200",
                    500)
                .stream()
                .mapToDouble(curve -> Arrays.stream(curve, 400, 500).average().orElseThrow())
                .toArray())
        .containsExactly(new double[] {-27.0, -49.9, -20.8}, within(1.2));
  }

  @Test
  void tdBeatsMonteCarloOnTheRandomWalk() {
    List<double[]> curves =
        curves(
            "random-walk --method td0,every-visit --alpha 0.02,0.05,0.1 --initial 0.5 --runs 1000",
            100);
    assertThat(new double[] {curves.get(1)[99], curves.get(2)[99], curves.get(3)[99]})
        .containsExactly(new double[] {0.035, 0.056, 0.083}, within(0.003));
  }

  @Test
  void doubleQLearningHasNoMaximisationBias() {
    List<double[]> curves =
        curves(
            "max-bias --method q-learning,double-q-learning --alpha 0.1 --epsilon 0.1 --runs 4000 --measure action-share=A:left",
            300);
    assertThat(curves.stream().flatMapToDouble(c -> DoubleStream.of(c[24], c[299])).toArray())
        .containsExactly(new double[] {0.93, 0.12, 0.26, 0.07}, within(0.025));
  }

  @Test
  void planningShortensTheFifthEpisodeInTheDynaMaze() {
    List<double[]> curves =
        curves(
            "dyna-maze --method dyna-q --planning 0,5,50 --alpha 0.1 --epsilon 0.1 --runs 500 --measure steps",
            5);
    assertThat(curves.get(0)[4]).isCloseTo(269, within(30.0));
    assertThat(curves.get(1)[4]).isCloseTo(23, within(1.5));
    assertThat(curves.get(2)[4]).isCloseTo(17, within(0.5));
  }

  @ParameterizedTest
  @CsvSource({"ordinary-is", "weighted-is"})
  void importanceSamplingValuesStickingOnTwenty(String method) throws IOException {
    Model model = Worlds.builtIn("blackjack").model();
    Files.writeString(
        folder.resolve("stick.csv"),
        IntStream.range(0, model.states())
            .filter(s -> !model.terminal(s))
            .mapToObj(model::stateName)
            .map(name -> '"' + name + "\"," + (name.startsWith("2") ? "stick" : "hit"))
            .collect(Collectors.joining("\n", "state,action\n", "\n")));
    JsonNode result =
        new Shell(folder)
            .run(
                "estimate blackjack --start 13,2,soft --policy stick.csv --episodes 1000000 --format json --method "
                    + method)
            .json();
    assertThat(result.path("exact_start_value").asDouble()).isCloseTo(-0.277204, within(1e-6));
    assertThat(result.path("start_value").asDouble()).isCloseTo(-0.277204, within(0.012));
  }

  @Test
  void theCsvIsTidyAndAMethodIsNotRepeatedForASettingThatItIgnores() {
    Shell.Output output =
        run(
            "corridor --method value-iteration,td0 --alpha 0.1,1/n --gamma 0.5 --episodes 2 --runs 3 --format csv");
    List<String> lines = output.out().lines().toList();
    assertThat(lines.get(0)).isEqualTo("world,method,alpha,round,mean,low,high");
    assertThat(lines)
        .filteredOn(line -> line.startsWith("corridor,value-iteration,,1,"))
        .hasSize(1);
    assertThat(lines).filteredOn(line -> line.startsWith("corridor,td0,")).hasSize(4);
    assertThat(output.err()).contains("value-iteration ignores --alpha, --episodes.");
  }

  @Test
  void theSummaryCountsPolicyIterationsAsSolveDoes() {
    JsonNode row =
        run("frozen-lake --method policy-iteration --measure policy-value --summary --format json")
            .json()
            .path("rows")
            .get(0);
    JsonNode solved =
        new Shell(folder).run("solve frozen-lake --method policy-iteration --format json").json();
    assertThat(row.path("mean").asDouble()).isCloseTo(0.542026, within(1e-6));
    assertThat(row.path("iterations").asInt())
        .isEqualTo(solved.path("iterations").asInt())
        .isEqualTo(3);
  }

  @Test
  void aStepSizeOfOneOverNIsThePlainMean() {
    String run = "frozen-lake --method first-visit --policy optimal --runs 3";
    assertThat(curves(run + " --alpha 1/n", 50).get(0))
        .containsExactly(curves(run, 50).get(0), within(1e-9));
  }

  @Test
  void aPlotIsWritten() {
    assertThat(
            run("cliff-walking --method sarsa,q-learning --episodes 20 --runs 3 --plot a.svg")
                .out())
        .contains("sarsa", "q-learning", "episode");
    assertThat(folder.resolve("a.svg")).content().contains("<svg", "sarsa");
  }

  @Test
  void aFormulaThatFailsStopsLearningButOnlyIfItsValueIsNeeded() {
    String learn = "learn corridor --method sarsa --epsilon sqrt(1-k/50) --episodes ";
    assertThat(new Shell(folder).run(learn + 50).status()).isZero();
    Shell.Output output = new Shell(folder).run(learn + 51);
    assertThat(output.status()).isEqualTo(2);
    assertThat(output.err()).contains("sqrt(1-k/50)", "k = 51");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          corridor | Name a world and a method
          corridor --method sarsaa | Did you mean sarsa?
          corridor --method sarsa --alpha 2 | --alpha: 2 is out of range
          corridor --method sarsa --epsilon 1/n | k but not n
          corridor --method sarsa --epsilon 5/k | starts at 5
          corridor --method sarsa --epsilon sqrt(1-k/50) | fails at k = 51: it has no value
          corridor --method td0 --alpha 0.1/(9-k) | fails at k = 9
          corridor --method value-iteration --measure return | plays no episodes
          corridor --method td0 --measure policy-value | learns no policy
          corridor --method sarsa --measure action-share=0,0:jump | jump
          corridor --method sarsa --episodes 1000000 --runs 1000000 | 1,000,000,000,000 episodes
          corridor --method weighted-is --behaviour optimal | never takes
          corridor --method sarsa --plot a.png | .svg
          """)
  void refusesWithTheCause(String options, String cause) {
    Shell.Output output = run(options);
    assertThat(output.status()).isEqualTo(2);
    assertThat(output.err()).contains(cause).doesNotContain("Exception");
  }
}
