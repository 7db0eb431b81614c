package gridsweep.solver.mc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Worlds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ControlTest {
  private static double worth(Model model, Control learned) {
    return Prospects.meanOverStarts(
        model, DynamicProgramming.evaluate(model, learned.policy(model))::value);
  }

  private static Control learn(Model model, Learner learner, Settings settings) {
    return MonteCarlo.learn(Simulator.of(model), learner, settings);
  }

  @ParameterizedTest
  @EnumSource
  void learnsTheClassicWorldsFromFewEpisodes(Learner learner) {
    boolean onPolicy = learner == Learner.MC_CONTROL || learner == Learner.SARSA;
    assertLoss("frozen-lake", learner, learner == Learner.OFF_POLICY ? 40_000 : 15_000, 0.035);
    assertLoss("cliff-walking", learner, 15_000, onPolicy || learner == Learner.OFF_POLICY ? 4 : 0);
    assertLoss("dyna-maze", learner, 5_000, 0.051);
    assertLoss("blackjack", learner, 100_000, 0.02);
  }

  private static void assertLoss(String world, Learner learner, int episodes, double most) {
    Model model = Worlds.builtIn(world).model();
    double best = Prospects.meanOverStarts(model, DynamicProgramming.solve(model)::value);
    Control learned = learn(model, learner, Settings.DEFAULT.withEpisodes(episodes));
    assertThat(best - worth(model, learned)).as(world).isLessThanOrEqualTo(most + 1e-5);
  }

  @Test
  void sarsaKeepsAwayFromTheCliffThatQLearningWalksAlong() {
    Model cliff = Worlds.builtIn("cliff-walking").model();
    Settings settings = Settings.DEFAULT.withEpisodes(5_000).withEpsilon(0.1);
    assertThat(worth(cliff, learn(cliff, Learner.Q_LEARNING, settings)))
        .isCloseTo(-13, within(1e-5));
    assertThat(worth(cliff, learn(cliff, Learner.SARSA, settings))).isBetween(-17.1, -14.9);
  }

  @Test
  void firstVisitsAreThoseOfPairs() {
    Model model =
        Model.builder()
            .gamma(1)
            .add("A", "left", "A", 1, -1)
            .add("A", "right", "end", 1, 5)
            .build();
    Control control = Control.start(Simulator.of(model), Learner.MC_CONTROL, Settings.DEFAULT);
    control.finish(new Episode(0).add(0, -1, 0, false).add(0, -1, 0, false).add(1, 5, 1, true));
    assertThat(control.lastUpdates())
        .containsExactly(new Update(0, 1, 0, 5, 1), new Update(0, 0, 0, 3, 1));
    assertThat(control.q(0, 0)).isEqualTo(3);
    assertThat(control.action(0)).isEqualTo(1);
  }

  @Test
  void offPolicyLearnsTheGreedyPolicysValuesFromRandomMoves() {
    Model model =
        Model.builder()
            .gamma(1)
            .add("A", "go", "end", 0.5, 0)
            .add("A", "go", "B", 0.5, 0)
            .add("B", "good", "end", 1, 8)
            .add("B", "bad", "end", 1, 0)
            .build()
            .withStart(0);
    Settings settings = Settings.DEFAULT.withEpisodes(20_000).withEpsilon(1);
    assertThat(learn(model, Learner.OFF_POLICY, settings).value(0)).isCloseTo(4, within(0.2));
    assertThat(learn(model, Learner.MC_CONTROL, settings).value(0)).isCloseTo(2, within(0.2));
  }

  @ParameterizedTest
  @EnumSource
  void arrivesEvenWhereCirclingIsFree(Learner learner) {
    Model model = Worlds.builtIn("frozen-lake").with("slip", 0).with("gamma", 1).model();
    assertThat(worth(model, learn(model, learner, Settings.DEFAULT.withEpisodes(10_000))))
        .isCloseTo(1, within(1e-5));
  }

  @Test
  void learnsATaskWithNoEnd() {
    Model model = Worlds.builtIn("teleport-grid").model();
    Control learned = learn(model, Learner.Q_LEARNING, Settings.DEFAULT.withEpisodes(300));
    assertThat(learned.value(1)).isCloseTo(24.4194, within(0.01));
    assertThat(learned.cutEpisodes()).isEqualTo(300);
  }

  @ParameterizedTest
  @EnumSource
  void refusesValuesThatOverflow(Learner learner) {
    Model model = Model.builder().add("A", "go", "A", 1, 1e308).build();
    assertThatThrownBy(() -> learn(model, learner, Settings.DEFAULT))
        .hasMessageContaining("smaller rewards");
  }

  @Test
  void startsFromGivenValues() {
    Model model = Worlds.builtIn("dyna-maze").model();
    Solution best = DynamicProgramming.solve(model);
    Control control =
        Control.start(Simulator.of(model), Learner.SARSA, Settings.DEFAULT.withEpsilon(0), best);
    assertThat(control.lastEpisode()).isEmpty();
    assertThat(control.advance(1_000, 1)).isEqualTo(14);
    assertThat(control.lastEpisode().orElseThrow().ended()).isTrue();
    assertThat(control.episode().current()).isEqualTo(model.start(0));
  }

  @Test
  void knowsNothingOfAStateItHasNotSeen() {
    Model model = Worlds.builtIn("frozen-lake").model();
    Control control = Control.start(Simulator.of(model), Learner.Q_LEARNING, Settings.DEFAULT);
    assertThat(control.value(0)).isNaN();
    assertThat(control.action(0)).isEqualTo(-1);
    assertThat(control.policy(model).probability(0, 2)).isEqualTo(0.25);
  }
}
