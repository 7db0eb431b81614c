package gridsweep.solver.mc;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
import gridsweep.solver.StateNames;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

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
