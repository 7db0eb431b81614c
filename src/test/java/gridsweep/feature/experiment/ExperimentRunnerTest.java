package gridsweep.feature.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.app.TestPlayer;
import gridsweep.lab.runtime.UserContext;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ExperimentRunnerTest {
  @TempDir Path folder;

  private ExperimentPlan plan(String line) {
    ExperimentOptions options =
        CommandLine.populateCommand(new ExperimentOptions(), line.split(" ", -1));
    return new ExperimentPlanner(options, UserContext.alone(folder)).plan();
  }

  private static List<?> rows(ExperimentPlan plan, Executor executor, int inFlight) {
    ExperimentResults results = new ExperimentResults(plan);
    new ExperimentRunner(plan, executor, inFlight).run(results::add);
    return results.curveRows().toList();
  }

  @Test
  void theResultIsTheSameOnAnyNumberOfThreads() {
    ExperimentPlan plan =
        plan(
            "frozen-lake --method dyna-q,value-iteration --order random --epsilon max(0.1,0.9^k) --episodes 20 --runs 70");
    ForkJoinPool threads = new ForkJoinPool(5);
    assertThat(rows(plan, threads, 9)).isEqualTo(rows(plan, Runnable::run, 1));
    threads.shutdown();
  }

  @Test
  void aGridPastTheLimitIsRefusedWithItsSize() {
    String eleven = "0.01,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1";
    assertThatThrownBy(
            () ->
                plan(
                    "corridor --method sarsa --alpha %1$s --epsilon %1$s --gamma %1$s"
                        .formatted(eleven)))
        .hasMessageContaining("1,331 combinations");
  }

  @Test
  void theIntervalIsStudents() {
    MeanCurve first = new MeanCurve();
    MeanCurve second = new MeanCurve();
    for (int run = 1; run <= 10; run++) {
      (run < 4 ? first : second).add(new double[] {run}, 1);
    }
    first.add(second);
    assertThat(first.mean(0)).isCloseTo(5.5, within(1e-12));
    // The deviation of 1 to 10 is 3.02765, and t is 2.262157 with nine degrees of freedom.
    assertThat(first.margin(0)).isCloseTo(2.262157 * 3.02765 / Math.sqrt(10), within(1e-4));
  }

  @Test
  void theLabShowsTheCurvesAndExportsThem() {
    TestPlayer player = TestPlayer.in("cliff-walking", folder);
    player
        .enter("alpha 0.5", "experiment --method sarsa,q-learning --episodes 50 --runs 4")
        .settle();
    assertThat(player.screen()).contains("8 runs", "sarsa", "q-learning", "mean of last fifth");
    player.enter("chart curves.csv");
    assertThat(folder.resolve("curves.csv")).content().contains("cliff-walking,q-learning,50,");
  }

  @Test
  void theRaceSaysWhoEarnsMoreAndChartsIt() {
    TestPlayer player = TestPlayer.in("cliff-walking", folder);
    player.enter(
        "alpha 0.5", "epsilon 0.1", "race sarsa q-learning", "sweep 200", "measure return");
    assertThat(player.screen()).contains("return of the last 100 episodes");
    assertThat(player.enter("sweep").screen()).contains("sarsa earns most");
  }
}
