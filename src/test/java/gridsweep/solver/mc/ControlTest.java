package gridsweep.solver.mc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.lab.methods.Methods;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.StateNames;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.solver.mc.tables.Update;
import gridsweep.world.Worlds;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ControlTest {
  static List<Learner> learners() {
    return Methods.learners();
  }

  private static double worth(Model model, Control learned) {
    return Prospects.meanOverStarts(
        model, DynamicProgramming.evaluate(model, learned.policy(model))::value);
  }

  private static Control learn(Model model, Learner learner, Settings settings) {
    return MonteCarlo.learn(Simulator.of(model), learner, settings);
  }

  /** Plain means are slow to forget the returns of early policies, so Monte Carlo may lose more. */
  @ParameterizedTest
  @MethodSource("learners")
  void learnsTheClassicWorldsFromFewEpisodes(Learner learner) {
    boolean averages =
        Set.of(Learner.MC_CONTROL, Learner.EXPLORING_STARTS, Learner.OFF_POLICY).contains(learner);
    assertLoss("cliff-walking", learner, 15_000, averages ? 10 : 4);
    assertLoss("dyna-maze", learner, 5_000, 0.1);
    if (learner.equals(Learner.DYNA_Q)) {
      return; // Its model is for worlds without chance.
    }
    assertLoss("four-by-three", learner, 15_000, 0.04);
    assertLoss("blackjack", learner, 100_000, 0.025);
    if (!learner.equals(Learner.OFF_POLICY)) {
      assertLoss("frozen-lake", learner, 15_000, averages ? 0.1 : 0.035);
    }
  }

  private static void assertLoss(String world, Learner learner, int episodes, double most) {
    Model model = Worlds.builtIn(world).model();
    double best = Prospects.meanOverStarts(model, DynamicProgramming.solve(model)::value);
    Control learned = learn(model, learner, Settings.DEFAULT.withEpisodes(episodes));
    assertThat(best - worth(model, learned)).as(world).isLessThanOrEqualTo(most + 1e-5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gambler", "blackjack", "big-room", "lake-12-5", "maze-15-4"})
  void theDefaultComesWithinFivePercent(String world) {
    Model model = new Worlds(new FileDocuments(Path.of("")), Limits.DEFAULT).open(world).model();
    double best = Prospects.meanOverStarts(model, DynamicProgramming.solve(model)::value);
    assertThat(worth(model, MonteCarlo.learn(model))).isCloseTo(best, withinPercentage(5));
  }

  @Test
  void theDefaultFindsAPrizeThatRandomMovesNeverReach() {
    int digits = 40;
    ModelBuilder lock = new ModelBuilder(digits).start(0, 1);
    for (int s = 0; s < digits; s++) {
      lock.state();
      for (int a = 0; a < 3; a++) {
        boolean opens = a == s * s % 3 && s == digits - 1;
        lock.action("key" + a)
            .outcome(opens ? Model.END : a == s * s % 3 ? s + 1 : 0, 1, opens ? 1 : 0);
      }
    }
    Model model = lock.build(0.99, StateNames.numbers(digits));
    assertThat(worth(model, MonteCarlo.learn(model)))
        .isCloseTo(Math.pow(0.99, digits - 1), within(1e-5));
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
  @MethodSource("learners")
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
  @MethodSource("learners")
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

  @Test
  void onlyTdControlInAWorldWithAnEndGetsALongWalk() {
    Model ending = Model.builder().gamma(0.9).add("a", "go", "end", 1, -1).build();
    Model endless = Model.builder().gamma(0.9).add("a", "go", "a", 1, -1).build();
    assertThat(limit(ending, Learner.SARSA)).isEqualTo(100_000);
    assertThat(limit(ending, Learner.MC_CONTROL)).isEqualTo(1_000);
    assertThat(limit(endless, Learner.SARSA)).isEqualTo(1_000);
  }

  private static int limit(Model model, Learner learner) {
    return Control.start(Simulator.of(model), learner, Settings.DEFAULT).maxSteps();
  }
}
