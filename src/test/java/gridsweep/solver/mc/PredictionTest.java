package gridsweep.solver.mc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.RandomModels;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.tables.Update;
import gridsweep.world.Worlds;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.converter.ConvertWith;
import org.junit.jupiter.params.provider.CsvSource;

class PredictionTest {
  private static final Model LAKE = Worlds.builtIn("frozen-lake").model();
  private static final Policy BEST = DynamicProgramming.solve(LAKE).policy();
  private static final double TRUTH = 0.5420259;

  private static Settings episodes(long count) {
    return Settings.DEFAULT.withEpisodes(count);
  }

  private static Prediction atRandom(Model model, Settings settings) {
    return MonteCarlo.estimate(model, Policy.uniform(model), Estimator.FIRST_VISIT, settings);
  }

  @ParameterizedTest
  @CsvSource({
    "first-visit, 0.5420, 0.006",
    "every-visit, 0.5420, 0.008",
    "td0, 0.5420, 0.02",
    "faulty-last-visit, 0.68, 0.04"
  })
  void valuesTheLakesStart(
      @ConvertWith(AllEstimators.class) Estimator estimator, double value, double allowance) {
    Prediction run = MonteCarlo.estimate(LAKE, BEST, estimator, episodes(30_000));
    assertThat(run.value(0)).isCloseTo(value, within(allowance));
    assertThat(run.cutEpisodes()).isZero();
  }

  @Test
  void onlyTheFaultyVariantTakesALimitForTheEnd() {
    Settings settings = episodes(40_000).withMaxSteps(100);
    Prediction faulty = MonteCarlo.estimate(LAKE, BEST, Estimator.FAULTY_LIMIT_AS_END, settings);
    Prediction sound = MonteCarlo.estimate(LAKE, BEST, Estimator.FIRST_VISIT, settings);
    assertThat(faulty.value(0)).isCloseTo(0.5203, within(0.005));
    assertThat(sound.value(0)).isCloseTo(TRUTH, within(0.005));
    assertThat(TRUTH).isBetween(sound.low(0), sound.high(0));
    assertThat(sound.cutEpisodes()).isBetween(3_500L, 4_500L);
    assertThat(sound.notes())
        .singleElement()
        .asString()
        .contains("of 40,000 episodes were cut at step 100");
  }

  @Test
  void aCutWithoutDiscountWithholdsTheInterval() {
    Prediction run =
        MonteCarlo.estimate(
            LAKE.withGamma(1), BEST, Estimator.FIRST_VISIT, episodes(500).withMaxSteps(100));
    assertThat(run.low(0)).isNaN();
    assertThat(run.high(0)).isNaN();
    assertThat(run.notes()).singleElement().asString().contains("no interval");
  }

  @Test
  void equalReturnsLeaveTheIntervalOpen() {
    Prediction run = atRandom(LAKE, episodes(20).withSeed(2));
    assertThat(run.value(0)).isZero();
    assertThat(run.low(0)).isZero();
    assertThat(run.high(0)).isBetween(0.14, 0.22);
  }

  @Test
  void theIntervalIsNoWiderThanItMustBe() {
    Prediction run = MonteCarlo.estimate(LAKE, BEST, Estimator.FIRST_VISIT, episodes(3_640));
    assertThat((run.high(0) - run.low(0)) / 2).isCloseTo(0.01, within(0.0003));
  }

  @ParameterizedTest
  @CsvSource({
    "first-visit, 10, 1",
    "first-visit, 400, 0.99",
    "every-visit, 10, 1",
    "every-visit, 400, 0.99"
  })
  void intervalsCoverTheTruthOnRandomWorlds(
      @ConvertWith(AllEstimators.class) Estimator estimator, int episodes, double most) {
    int covered = 0;
    int intervals = 0;
    for (int seed = 0; seed < 500; seed++) {
      Model model = RandomModels.episodic(seed, seed % 2 == 0 ? 1 : 0.9);
      Policy policy = RandomModels.policy(model, seed);
      Solution truth = DynamicProgramming.evaluate(model, policy);
      Prediction run =
          MonteCarlo.estimate(model, policy, estimator, episodes(episodes).withSeed(seed));
      for (int s = 0; s < model.states(); s++) {
        if (run.high(s) > run.low(s)) {
          intervals++;
          covered +=
              run.low(s) <= truth.value(s) + 1e-6 && truth.value(s) - 1e-6 <= run.high(s) ? 1 : 0;
        }
      }
    }
    assertThat(intervals).isGreaterThan(1_000);
    assertThat((double) covered / intervals).isBetween(0.935, most);
  }

  @ParameterizedTest
  @CsvSource({"first-visit", "every-visit"})
  void aTaskWithNoEndIsCutWithoutBias(@ConvertWith(AllEstimators.class) Estimator estimator) {
    Model model = Worlds.builtIn("teleport-grid").model();
    Solution truth = DynamicProgramming.evaluate(model, Policy.uniform(model));
    Prediction run = MonteCarlo.estimate(model, Policy.uniform(model), estimator, episodes(1_000));
    for (int s = 0; s < model.states(); s++) {
      assertThat(run.value(s)).isCloseTo(truth.value(s), within(run.high(s) - run.low(s)));
      assertThat(run.returns().orElseThrow().cutError(s)).isLessThan(2e-4);
    }
    assertThat(run.notes()).singleElement().asString().contains("Every episode was cut", "at most");
  }

  @Test
  void aPolicyThatNeverEndsIsGivenUpOn() {
    Model model = Model.builder().gamma(1).add("A", "left", "A", 1, -1).build();
    Prediction run = atRandom(model, episodes(1_000_000));
    assertThat(run.cutEpisodes()).isEqualTo(run.rounds()).isLessThanOrEqualTo(101);
    assertThat(run.low(0)).isNaN();
    assertThat(run.notes()).anyMatch(note -> note.startsWith("Stopped after episode"));
  }

  @Test
  void longEpisodesAreNotCut() {
    Model cliff = Worlds.builtIn("cliff-walking").model();
    int start = cliff.start(0);
    Prediction run = atRandom(cliff, episodes(400));
    assertThat(run.cutEpisodes()).isZero();
    assertThat(DynamicProgramming.evaluate(cliff, Policy.uniform(cliff)).value(start))
        .isBetween(run.low(start), run.high(start));
  }

  @Test
  void memoryDoesNotGrowWithTheEpisodes() {
    Prediction run =
        MonteCarlo.estimate(LAKE, BEST, Estimator.EVERY_VISIT, episodes(5_000).withHistograms());
    assertThat(run.bytes()).isLessThan(20_000);
  }

  @Test
  void tdMovesAGuessTowardsItsTarget() {
    Model model =
        Model.builder().gamma(0.5).add("A", "go", "B", 1, 1).add("B", "go", "end", 1, 0).build();
    Prediction run =
        Prediction.start(
            model.withStart(0),
            Policy.uniform(model),
            Estimator.TD0,
            Settings.DEFAULT.withAlpha(0.5),
            s -> s == 0 ? 2 : 6);
    run.advance(1, 1);
    assertThat(run.lastUpdates()).containsExactly(new Update(0, -1, 2, 4, 0.5));
    assertThat(run.value(0)).isEqualTo(3);
    assertThat(run.low(0)).isNaN();
  }

  @Test
  void takesAUsersOwnSimulator() {
    Simulator walk = new RandomWalk(0);
    Prediction run =
        MonteCarlo.estimate(walk, Behaviour.random(walk), Estimator.FIRST_VISIT, Settings.DEFAULT);
    for (int s = 1; s <= 5; s++) {
      assertThat(run.value(s)).isCloseTo(s / 6.0, within(0.02));
      assertThat(run.high(s) - run.low(s)).isBetween(0.01, 0.03);
    }
    Simulator broken = new RandomWalk(Double.NaN);
    assertThatThrownBy(() -> MonteCarlo.learn(broken, Learner.SARSA, Settings.DEFAULT))
        .hasMessageContaining("in state 3")
        .hasMessageContaining("NaN");
  }

  @Test
  void reportsProgressAndStopsWhenInterrupted() {
    List<Settings.RunProgress> reports = new ArrayList<>();
    Settings settings =
        episodes(Long.MAX_VALUE)
            .withProgress(
                progress -> {
                  reports.add(progress);
                  Thread.currentThread().interrupt();
                });
    assertThatThrownBy(() -> atRandom(LAKE, settings)).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(reports).singleElement().matches(progress -> progress.episodes() > 0);
  }

  @Test
  void anEpisodeThatCannotStartFinishesAtOnce() {
    assertThat(atRandom(LAKE.withStart(15), Settings.DEFAULT).finished()).isTrue();
  }

  @Test
  void refusesSettingsOutOfRange() {
    assertThatThrownBy(() -> episodes(0)).hasMessageContaining("at least 1, not 0");
    assertThatThrownBy(() -> Settings.DEFAULT.withMaxSteps(0)).hasMessageContaining("step limit");
    assertThatThrownBy(() -> Settings.DEFAULT.withEpsilon(Double.NaN))
        .hasMessageContaining("Epsilon");
    assertThatThrownBy(() -> Settings.DEFAULT.withAlpha(0)).hasMessageContaining("Alpha");
  }

  /** Five states between two ends, of which the right one pays 1. */
  private record RandomWalk(double stepReward) implements Simulator {
    @Override
    public int states() {
      return 7;
    }

    @Override
    public int actions(int state) {
      return state % 6 == 0 ? 0 : 1;
    }

    @Override
    public double gamma() {
      return 1;
    }

    @Override
    public int start(Dice dice) {
      return 3;
    }

    @Override
    public Transition step(int state, int action, Dice dice) {
      int next = state + (dice.nextBoolean() ? 1 : -1);
      return new Transition(next, next == 6 ? 1 : stepReward);
    }
  }
}
