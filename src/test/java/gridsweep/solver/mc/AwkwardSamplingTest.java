package gridsweep.solver.mc;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
import gridsweep.solver.StateNames;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwkwardSamplingTest {
  @Test
  void intervalAllowsForAnEarlyEndNotYetSeen() {
    ModelBuilder builder = new ModelBuilder(2);
    builder.state().action("leap").outcome(1, 0.9, 0).outcome(Model.END, 0.1, 0);
    builder.state().action("earn").outcome(1, 1, 1);
    Model model = builder.build(0.99, StateNames.numbers(2));
    double truth = 0.9 * 99;

    long held =
        IntStream.range(0, 100)
            .mapToObj(seed -> Settings.DEFAULT.withSeed(seed).withEpisodes(20))
            .map(
                run ->
                    MonteCarlo.estimate(model, Policy.uniform(model), Estimator.FIRST_VISIT, run))
            .filter(seen -> !(seen.low(0) > truth || seen.high(0) < truth))
            .count();

    assertThat(held).isGreaterThanOrEqualTo(95);
  }

  /** A rare move leads to a state that pays on every move for as long as the agent stays. */
  @ParameterizedTest
  @CsvSource({
    "0.005, 1, 1, 0.95",
    "0.005, -1, 1, 0.95",
    "0.02, 1, 1, 0.95",
    "0.05, 1, 1, 0.95",
    "0.005, 1, 0.98, 1",
    "0.005, -1, 0.98, 1"
  })
  void intervalAllowsForARareLongRunOfRewards(
      double rare, double reward, double stay, double gamma) {
    ModelBuilder builder = new ModelBuilder(2).start(0, 1);
    builder.state().action("go").outcome(1, rare, 0).outcome(Model.END, 1 - rare, 0);
    builder.state().action("earn").outcome(1, stay, reward).outcome(Model.END, 1 - stay, reward);
    Model model = builder.build(gamma, StateNames.numbers(2));
    double truth = rare * gamma * reward / (1 - gamma * stay);

    long held =
        IntStream.range(0, 200)
            .mapToObj(seed -> Settings.DEFAULT.withSeed(seed).withEpisodes(200))
            .map(
                run ->
                    MonteCarlo.estimate(model, Policy.uniform(model), Estimator.FIRST_VISIT, run))
            .filter(seen -> seen.low(0) <= truth && truth <= seen.high(0))
            .count();

    assertThat(held).isGreaterThanOrEqualTo(184);
  }

  @Test
  void defaultRunIsShorterWhereEachMoveWeighsManyActions() {
    ModelBuilder builder = new ModelBuilder(1).state();
    for (int a = 0; a < 6_400; a++) {
      builder.action("a" + a).outcome(0, 1, a % 7);
    }
    Simulator simulator = Simulator.of(builder.build(0.5, StateNames.numbers(1)));
    Settings settings =
        Settings.DEFAULT
            .withEpsilon(1)
            .withProgress(run -> assertThat(run.steps()).isLessThan(1_000_000));

    assertThat(MonteCarlo.learn(simulator, Learner.MC_CONTROL, settings).rounds()).isPositive();
  }
}
