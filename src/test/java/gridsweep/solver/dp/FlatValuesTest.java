package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
import gridsweep.solver.StateNames;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The default answer is the right policy, also where values are tiny or flat. */
class FlatValuesTest {
  private static final String COSTLY = "step_reward = -1\n[tiles]\nG = { terminal = true }";

  static Stream<Options> methods() {
    return PitfallsTest.methods();
  }

  @Property(tries = 25, seed = "1")
  void actionsAndDigitsAgreeWithThreeHundredDigits(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Model model = strip(random);
    Options options = methods().toList().get(random.nextBoolean() ? 0 : random.nextInt(5));
    Solution best = DynamicProgramming.solve(model, options);
    int[] first = IntStream.range(0, model.states()).map(best::action).toArray();
    agree(best, DecimalOracle.optimum(model, first), true);
    Policy uniform = Policy.uniform(model);
    agree(
        DynamicProgramming.evaluate(model, uniform, options),
        DecimalOracle.values(model, uniform),
        false);
  }

  /** Rewards of 1e-9, a textbook method, and a prize that is worth just the level. */
  @Test
  void levelThatTheErrorBoundHidesIsFoundAfterwards() {
    actionsAndDigitsAgreeWithThreeHundredDigits(1080);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void longCorridorLeadsToItsGoal(Options options) {
    Model model = corridor(60, "gamma = 0.5\n" + COSTLY);
    Solution best = DynamicProgramming.solve(model, options);
    assertThat(best.converged()).isTrue();
    assertThat(names(best, 0)).containsExactly("right");
    assertThat(best.loss(0, model.action(0, "left"))).isCloseTo(0x1p-59, withinPercentage(0.1));
    assertThat(best.isOptimal(best.policy())).isTrue();
    assertThat(best.isOptimal(Policy.uniform(model))).isFalse();
  }

  @Test
  void everyOtherMethodShowsTheRightActionsToo() {
    Model model = corridor(60, "gamma = 0.5\n" + COSTLY);
    assertThat(
            List.of(
                DynamicProgramming.solve(model, Options.DEFAULT.withSweeps(99)),
                QIteration.solve(model, Order.IN_PLACE, 1, Options.DEFAULT),
                RealTimeDp.solve(model, 1, Options.DEFAULT),
                FittedIteration.solve(model, Options.DEFAULT)))
        .allSatisfy(solution -> assertThat(names(solution, 0)).containsExactly("right"));
  }

  @Test
  void actionsLeadToTheGoalWhereEvenTheDistanceUnderflows() {
    for (String rules : List.of("gamma = 0.5\n" + COSTLY, "gamma = 0.01", "gamma = 0.5")) {
      Solution best = DynamicProgramming.solve(corridor(3000, rules));
      for (int s = 0; s < 2999; s++) {
        assertThat(names(best, s)).containsExactly("right");
        assertThat(best.model().actionName(s, best.action(s))).isEqualTo("right");
      }
    }
  }

  @Test
  void pitThatIsWorthJustTheLevelHidesNothing() {
    String rules = "gamma = 0.5\nslip = { left = 0.1, right = 0.1 }\n" + COSTLY;
    Model model =
        Grids.of(
            "S" + ".".repeat(70) + "G\n" + "p".repeat(72),
            rules + "\np = { terminal = true, enter = -2 }");
    assertThat(names(DynamicProgramming.solve(model), 0)).containsExactly("right");
  }

  @Test
  void mazePolicyReachesTheGoal() {
    Model maze = Grids.generated("maze-120").withGamma(0.9);
    Policy policy = DynamicProgramming.solve(maze).policy();
    assertThat(DynamicProgramming.evaluate(maze.withGamma(1), policy).value(0))
        .isBetween(-500.0, -238.0);
  }

  @Test
  void largeLakeHasThreeDigitsAndEarnsThem() {
    Model lake = Grids.generated("lake-100").withGamma(0.9);
    Solution best = DynamicProgramming.solve(lake);
    double earned = DynamicProgramming.evaluateExactly(lake, best.policy()).value(0);
    assertThat(best.value(0)).isLessThan(1e-15).isCloseTo(earned, withinPercentage(0.01));
    assertThat(DynamicProgramming.evaluate(lake, best.policy()).value(0))
        .isCloseTo(earned, withinPercentage(0.01));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void tinyValuesTieOnlyWhenTheyAreEqual(Options options) {
    String holes = "H".repeat(30);
    String map = holes + "\nS" + "F".repeat(28) + "G\n" + holes;
    for (String gamma : List.of("0.99", "1")) {
      Model model = Grids.of(map, "slip = { left = '1/3', right = '1/3' }\ngamma = " + gamma);
      assertThat(names(DynamicProgramming.solve(model, options), model.state("1,0")))
          .containsExactlyInAnyOrder("up", "down");
    }
  }

  @Test
  void circlingAmongTiedActionsIsNotOptimal() {
    Model model = corridor(4, "gamma = 1");
    Solution best = DynamicProgramming.solve(model);
    int[] left = new int[4];
    Arrays.fill(left, model.action(0, "left"));
    assertThat(best.loss(0, left[0])).isZero();
    assertThat(best.isOptimal(Policy.deterministic(model, left))).isFalse();
    assertThat(best.isOptimal(Policy.uniform(model))).isTrue();
  }

  @Test
  void explicitToleranceTakesMoreSweepsAsGammaRises() {
    Options options =
        Options.DEFAULT
            .withTolerance(1e-3)
            .withPlan(Plan.of(Algorithm.VALUE_ITERATION, Order.SYNCHRONOUS));
    Model lake = Grids.generated("lake-30");
    assertThat(Stream.of(0.5, 0.8, 0.9, 0.95, 0.99))
        .map(gamma -> DynamicProgramming.solve(lake.withGamma(gamma), options).sweeps())
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("methods")
  void largeValuesConvergeToTwelveDigits(Options options) {
    Model model =
        Model.builder()
            .gamma(0.99)
            .add("plan", "build", "run", 1, -250e6)
            .add("plan", "wait", "plan", 1, 0)
            .add("run", "operate", "run", 0.95, 120e6)
            .add("run", "operate", "plan", 0.05, -40e6)
            .build();
    double run = (112e6 - 0.99 * 0.05 * 250e6) / (1 - 0.99 * 0.95 - 0.99 * 0.99 * 0.05);
    Solution best = DynamicProgramming.solve(model, options);
    assertThat(best.converged()).isTrue();
    assertThat(best.value("run")).isCloseTo(run, within(1e-12 * run));
  }

  /** Every listed action is nearly best, every best one is listed, and tiny values have digits. */
  private static void agree(Solution solution, BigDecimal[] v, boolean optimal) {
    Model model = solution.model();
    assertThat(solution.converged()).isTrue();
    for (int s = 0; s < v.length; s++) {
      double value = v[s].doubleValue();
      assertThat(solution.value(s))
          .isCloseTo(value, within(solution.errorBound() + 2 * Math.ulp(value)))
          .isCloseTo(value, within(1e-3 * Math.abs(value) + 1e-250));
      int state = s;
      List<BigDecimal> q =
          IntStream.range(0, model.actions(s))
              .mapToObj(a -> DecimalOracle.q(model, v, state, a))
              .toList();
      for (int a = 0; a < q.size(); a++) {
        double loss =
            q.stream().reduce(BigDecimal::max).orElseThrow().subtract(q.get(a)).doubleValue();
        double distance = distanceFromLevel(model, v, s);
        if (loss < 1e-265 && distance > 1e-250) {
          assertThat(solution.actions(s)).as("state %d", s).contains(a);
        } else if (loss > 1e-3 * distance + 1e-250) {
          assertThat(solution.actions(s)).as("state %d", s).doesNotContain(a);
          assertThat(optimal && solution.action(s) == a).isFalse();
          assertThat(solution.loss(s, a)).isCloseTo(loss, within(1e-3 * (loss + distance)));
        }
      }
    }
  }

  private static double distanceFromLevel(Model model, BigDecimal[] v, int s) {
    BigDecimal rest = BigDecimal.ONE.subtract(new BigDecimal(model.gamma()));
    BigDecimal level =
        new BigDecimal(model.expectedReward(s, 0)).divide(rest, DecimalOracle.DIGITS);
    return v[s].subtract(level).abs().min(v[s].abs()).doubleValue();
  }

  /**
   * Returns a slippery strip of up to three stretches, each with a step reward of its own and with
   * a prize or a pit at each end. Spare actions make half of them too large for the last digits.
   */
  private static Model strip(SplittableRandom random) {
    int length = random.nextInt(40, 140);
    double scale = new double[] {1, 1, 0x1p-30, 1024}[random.nextInt(4)];
    double[] pay = random.ints(3, -2, 2).mapToDouble(r -> r * scale).toArray();
    double[] prize = random.ints(2, -40, 40).mapToDouble(r -> r * scale).toArray();
    int stretches = random.nextInt(1, 4);
    double slip = new double[] {0, 0.125, 0.25}[random.nextInt(3)];
    int actions = random.nextInt(4) == 0 ? 512 : 4;
    ModelBuilder model = new ModelBuilder(length + 2).state();
    for (int s = 1; s <= length; s++) {
      model.state();
      for (int a = 0; a < (s <= 40 ? actions : 4); a++) {
        model.action("a" + a);
        int step = new int[] {-1, 1, 0, 1}[a % 4];
        int[] next = {s + step, s - step, s};
        double[] chance = {1 - 2 * slip, slip / 2, 1.5 * slip};
        for (int o = 0; o < 3; o++) {
          double extra = next[o] == 0 ? prize[0] : next[o] > length ? prize[1] : 0;
          model.outcome(next[o], chance[o], pay[(s - 1) * stretches / length] + extra);
        }
      }
    }
    double gamma = new double[] {0.125, 0.5, 0.75, 0.9}[random.nextInt(4)];
    return model.build(gamma, StateNames.numbers(length + 2));
  }

  private static Model corridor(int length, String rules) {
    return Grids.of("S" + ".".repeat(length - 2) + "G", rules);
  }

  private static List<String> names(Solution solution, int state) {
    return Arrays.stream(solution.actions(state))
        .mapToObj(a -> solution.model().actionName(state, a))
        .toList();
  }
}
