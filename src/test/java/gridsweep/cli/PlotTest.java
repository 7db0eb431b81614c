package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.terminal.LookDetector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlotTest {
  @TempDir Path folder;

  private Shell.Output run(String command) {
    return new Shell(folder).run(command);
  }

  private String plot(String command) throws IOException {
    Shell.Output output = run(command + " --plot a.svg");
    assertThat(output.status()).as(output.err()).isZero();
    return Files.readString(folder.resolve("a.svg"));
  }

  @Test
  void snapshotsShowTheTextbooksTables() throws IOException {
    assertThat(plot("evaluate small-gridworld --snapshots 2"))
        .contains(">2 sweeps<", ">-1.75<", ">-22.0<");
  }

  @Test
  void anUnwritablePathIsRefusedBeforeTheWork() {
    Shell.Output output = run("estimate blackjack --episodes 100000000000 --plot missing/a.svg");
    assertThat(output.status()).isEqualTo(2);
    assertThat(output.err()).contains("missing/a.svg", "no such folder");
  }

  @Test
  void everySeriesIsInTheLegend() throws IOException {
    String alphas =
        IntStream.range(11, 50).mapToObj(i -> "0." + i).collect(Collectors.joining(","));
    assertThat(plot("experiment random-walk --method td0 --episodes 5 --runs 2 --alpha " + alphas))
        .contains(">α 0.11<", ">α 0.49<", "stroke-dasharray", "fill-opacity");
  }

  @Test
  void aSummaryHasASettingOnItsAxis() throws IOException {
    String command = "experiment lake-4 lake-5 --method value-iteration --gamma 0.5,0.9 --summary";
    assertThat(plot(command)).contains(">gamma<", ">0.9<", ">lake-5<", ">backups<");
    assertThat(plot(command + " --across states")).contains(">states<", ">25<", ">γ 0.9<");
    assertThat(run(command + " --across alpha --plot a.svg").err())
        .contains("gamma, states, method");
  }

  @Test
  void aSummaryEndsWhereTheCurveDoes() {
    String command =
        "experiment frozen-lake --method q-learning --measure policy-value --episodes 300 --runs 3 --format json";
    assertThat(run(command + " --summary").json().at("/rows/0/mean").asDouble())
        .isPositive()
        .isCloseTo(run(command).json().at("/rows/299/mean").asDouble(), within(1e-9));
  }

  @Test
  void aHugeBoardIsASmallFile() throws IOException {
    assertThat(plot("solve maze-400 --summary"))
        .contains("squares of 2 × 2")
        .hasSizeLessThan(1_500_000);
  }

  @Test
  void namesStayText() throws IOException {
    Files.writeString(
        folder.resolve("m.csv"),
        "state,action,next,probability,reward\n<b>,R&D,<b>,1,0\n<b>,x,<b>,1,-1\n");
    assertThat(plot("solve m.csv --gamma 0.5")).contains(">&lt;b&gt;<", ">R&amp;D<");
  }

  @Test
  void figuresAreDarkOnlyOnRequest() {
    assertThat(LookDetector.from(Map.of("COLORFGBG", "15;0")).darkFigures()).isFalse();
    assertThat(LookDetector.from(Map.of("GRIDSWEEP_THEME", "dark")).darkFigures()).isTrue();
  }

  @Test
  void stickingOnTwentyHasTheTextbooksValue() {
    assertThat(
            run("evaluate blackjack --policy stick-on-20 --format json")
                .state("13,2,soft")
                .path("value")
                .asDouble())
        .isCloseTo(-0.277204, within(1e-6));
  }
}
