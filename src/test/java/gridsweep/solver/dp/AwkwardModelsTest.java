package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.StateNames;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Models on which sweeps are slow or rounding matters. Work is counted, never timed. */
class AwkwardModelsTest {
  @Test
  void roundedChancesPayNothingHoweverLongAPolicyDawdles() {
    // Each move pays the height that it gains, so every way to the top pays the same.
    int top = 40;
    ModelBuilder hill = new ModelBuilder(top + 1);
    for (int s = 0; s < top; s++) {
      hill.state();
      for (double up : new double[] {0.1, 0.2, 0.3, 0.9}) {
        hill.action("up " + up)
            .outcome(s + 1, up, 1)
            .outcome(Math.max(0, s - 1), 1 - up, s == 0 ? 0 : -1);
      }
    }
    Solution best = DynamicProgramming.solve(hill.state().build(1, StateNames.numbers(top + 1)));
    assertThat(best.converged()).isTrue();
    assertThat(best.value(0)).isCloseTo(top, within(1e-6));
  }

  @Test
  void largeValuesAreProvedInLargeModels() {
    int length = 21_000;
    ModelBuilder walk = new ModelBuilder(length + 1).state();
    for (int s = 1; s < length; s++) {
      walk.state().action("walk").outcome(s - 1, 0.5, -1).outcome(s + 1, 0.5, -1);
    }
    Solution solution = DynamicProgramming.solve(walk.build(1, StateNames.numbers(length + 1)));

    assertThat(solution.converged()).isTrue();
    for (int s = 0; s <= length; s += 100) {
      assertThat(solution.value(s)).isCloseTo(s * (s - length), within(solution.errorBound()));
    }
  }

  @Test
  void wellMixingModelThatSeldomEndsIsExtrapolated() {
    int states = 2_000;
    double ending = 0x1p-14;
    SplittableRandom random = new SplittableRandom(1);
    ModelBuilder model = new ModelBuilder(states);
    for (int s = 0; s < states; s++) {
      model.state().action("go").outcome(Model.END, ending, -1);
      for (int o = 0; o < 4; o++) {
        model.outcome(random.nextInt(states), (1 - ending) / 4, -1);
      }
    }
    Solution solution =
        DynamicProgramming.solve(model.build(1, StateNames.numbers(states)), atMost(5_000));

    assertThat(solution.converged()).isTrue();
    assertThat(solution.value(0)).isCloseTo(-1 / ending, within(1e-6));
  }

  @Test
  void tinyValuesDoNotKeepQIterationGoing() {
    Model model = Model.builder().gamma(0.999999).add("a", "stay", "a", 1, 1e-30).build();

    Solution solution = QIteration.solve(model, Order.RANDOM, 0, atMost(20_000));

    assertThat(solution.converged()).isTrue();
    assertThat(solution.value(0)).isCloseTo(1e-24, within(1.001 * solution.errorBound()));
    assertThat(solution.order()).contains(Order.RANDOM);
  }

  @Test
  void longLoopThatGainsIsFoundQuickly() {
    String floor = ".".repeat(60);
    Model model =
        Grids.of(
            "S" + floor + "\n" + ("." + floor + "\n").repeat(40) + floor + "J",
            """
            gamma = 1
            bump_reward = -1
            slip = { left = 0.1, right = 0.1 }
            tiles.J = { leave = 10, jump = "S" }
            """);

    assertThatThrownBy(() -> DynamicProgramming.solve(model, atMost(2_000)))
        .isInstanceOf(NoAnswerException.class)
        .hasMessageContaining("without bound");
  }

  /** Sweeps are slow here, and their acceleration could replace the values that show the loop. */
  @ParameterizedTest
  @ValueSource(ints = {2, 42, 50})
  void loopThatGainsIsRefusedThoughItIsSeldomLeft(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    ModelBuilder builder = new ModelBuilder(40);
    for (int s = 0; s < 40; s++) {
      builder.state();
      for (int a = 0; a < 2; a++) {
        double reward = random.nextDouble() - 0.7;
        builder.action("a" + a).outcome(random.nextInt(40), 1 - 1e-4, reward);
        builder.outcome(random.nextInt(40), 1e-4, reward);
      }
    }
    Model model = builder.build(1, StateNames.numbers(40));

    assertThatThrownBy(() -> DynamicProgramming.solve(model, atMost(20_000)))
        .isInstanceOf(NoAnswerException.class)
        .hasMessageContaining("without bound");
  }

  @Test
  void lossFarFromTheOnlyRewardIsNotTakenForZero() {
    int states = 30;
    ModelBuilder model = new ModelBuilder(states).state().action("gain").outcome(1, 1, 1);
    for (int s = 1; s < states; s++) {
      model.state().action("wait").outcome(s, 1, -1);
      model.action("climb").outcome(s - 1, 0.1, -1).outcome(states - 1, 0.9, -1);
    }

    assertThat(DynamicProgramming.solve(model.build(1, StateNames.numbers(states))).values())
        .containsOnly(Double.NEGATIVE_INFINITY);
  }

  @Test
  void errorsThatDifferOnlyByRoundingGoInReadingOrder() {
    ModelBuilder model = new ModelBuilder(2);
    model.state().action("end").outcome(Model.END, 1, 0.3);
    model.state().action("end").outcome(Model.END, 1, 0.1 + 0.2);
    Plan plan = Plan.of(Algorithm.VALUE_ITERATION, Order.PRIORITIZED);

    assertThat(Sweeper.start(model.build(1, StateNames.numbers(2)), plan).nextState()).isZero();
  }

  @Test
  void realTimeRunWithoutProofHandsOver() {
    ModelBuilder model = new ModelBuilder(1).state().action("stay");
    model.outcome(0, 0.5, 1).outcome(0, 0.5, 0);
    Solution solution =
        RealTimeDp.solve(model.build(1 - 0x1p-20, StateNames.numbers(1)), 1, Options.DEFAULT);

    assertThat(solution.converged()).isTrue();
    assertThat(solution.value(0)).isCloseTo(0x1p19, within(1e-6));
    assertThat(solution.notes()).singleElement().asString().contains("auto found");
  }

  @Test
  void handedOverResultNamesNoOrder() {
    Model model = Model.builder().gamma(1 - 0x1p-20).add("a", "stay", "a", 1, 1).build();
    Plan plan = Plan.of(Algorithm.VALUE_ITERATION, Order.IN_PLACE);

    Solution solution = DynamicProgramming.solve(model, Options.DEFAULT.withPlan(plan));

    assertThat(solution.notes()).singleElement().asString().contains("auto found");
    assertThat(solution.order()).isEmpty();
  }

  private static Options atMost(long sweeps) {
    return Options.DEFAULT.withProgress(run -> assertThat(run.sweeps()).isLessThan(sweeps));
  }
}
