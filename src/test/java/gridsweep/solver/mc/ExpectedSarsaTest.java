package gridsweep.solver.mc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.td.ExpectedSarsa;
import gridsweep.world.Worlds;
import org.junit.jupiter.api.Test;

class ExpectedSarsaTest {
  private static final Learner LEARNER = new Learner("expected-sarsa", ExpectedSarsa::new);

  /** An independent implementation gives −20.8 here, −27.0 for SARSA and −49.9 for Q-learning. */
  @Test
  void earnsTheKnownReturnOnTheCliff() {
    Simulator cliff = Simulator.of(Worlds.builtIn("cliff-walking").model());
    Settings settings = Settings.DEFAULT.withAlpha(0.5).withEpsilon(0.1);
    int runs = 200;
    double total = 0;
    for (int seed = 0; seed < runs; seed++) {
      Control control = Control.start(cliff, LEARNER, settings.withSeed(seed));
      for (int episode = 1; episode <= 500; episode++) {
        control.advance(Long.MAX_VALUE, 1);
        total += episode > 400 ? control.lastEpisode().orElseThrow().returns(1)[0] : 0;
      }
    }
    assertThat(total / (100 * runs)).isCloseTo(-20.8, within(0.5));
  }

  /** In B the policy wins 10 with chance 0.9, so Q(A) is γ·9 exactly, even with α = 1. */
  @Test
  void theTargetIsTheMeanUnderTheExploringPolicy() {
    Model model =
        Model.builder()
            .gamma(0.5)
            .add("A", "go", "B", 1, 0)
            .add("B", "win", "end", 1, 10)
            .add("B", "lose", "end", 1, 0)
            .build()
            .withStart(0);
    Settings settings = Settings.DEFAULT.withAlpha(1).withEpsilon(0.2).withEpisodes(100);
    assertThat(MonteCarlo.learn(Simulator.of(model), LEARNER, settings).q(0, 0))
        .isCloseTo(4.5, within(1e-12));
  }
}
