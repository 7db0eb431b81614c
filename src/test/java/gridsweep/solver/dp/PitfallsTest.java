package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gridsweep.solver.Model;
import gridsweep.solver.NamedModelBuilder;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Inputs on which solvers are known to go wrong. */
class PitfallsTest {
  private static final String COSTLY =
      "gamma = 1\nstep_reward = -1\n[tiles]\nG = { terminal = true }";
  private static final String TRAP = "gamma = 1\n[tiles]\nx = { enter = 1, exit = -2 }";
  private static final double LOST = Double.NEGATIVE_INFINITY;

  static Stream<Options> methods() {
    return Stream.of(
        Options.DEFAULT,
        with(Algorithm.VALUE_ITERATION, Order.SYNCHRONOUS),
        with(Algorithm.VALUE_ITERATION, Order.PRIORITIZED),
        with(Algorithm.POLICY_ITERATION, Order.IN_PLACE),
        with(Algorithm.MODIFIED_POLICY_ITERATION, Order.RANDOM));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void smallChangeIsNotSmallError(Options options) {
    Model model =
        Model.builder()
            .add("0", "0", "0", 0.5, 5)
            .add("0", "0", "1", 0.5, 5)
            .add("1", "0", "0", 0.8, -1)
            .add("1", "0", "1", 0.2, -1)
            .add("0", "1", "1", 1, 10)
            .add("1", "1", "0", 0.1, 2)
            .add("1", "1", "1", 0.9, 2)
            .build();

    assertThat(solved(model, options).values())
        .containsExactly(new double[] {392.2991, 386.1607}, within(1e-4));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void stopsAtGammaOne(Options options) {
    Model model = Grids.named("four-by-three");

    assertThat(solved(model, options).value(model.state("2,0"))).isCloseTo(0.7053, within(1e-4));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void freeLoopIsWorthNothing(Options options) {
    assertThat(solved(Grids.of("S.x", TRAP), options).values()).containsExactly(0, 0, -2);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void walledOffCellLosesForEverAndTheRestAreSolved(Options options) {
    Solution solution = solved(Grids.of(".#..G", COSTLY), options);

    assertThat(solution.values()).containsExactly(LOST, -2, -1, 0);
    assertThat(solution.notes()).singleElement().asString().contains("0,0", "-inf");
  }

  @ParameterizedTest
  @MethodSource("methods")
  void gamblerShowsAllTiesAndPaysOnce(Options options) {
    Solution solution = solved(Grids.named("gambler"), options);

    assertThat(best(solution, "51")).containsExactly("1", "49");
    assertThat(best(solution, "64")).containsExactly("11", "14", "36");
    assertThat(solution.value(99)).isCloseTo(0.964333, within(2e-6));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void unlikelyGoalKeepsItsValueAndItsArrows(Options options) {
    String holes = "H".repeat(27);
    Model model =
        Grids.of(
            holes + "\nS" + "F".repeat(25) + "G\n" + holes,
            "slip = { left = '1/3', right = '1/3' }");
    int start = model.state("1,0");
    Solution solution = solved(model, options);
    double earned = DynamicProgramming.evaluateExactly(model, solution.policy()).value(start);

    assertThat(solution.value(start))
        .isBetween(1e-13, 1e-10)
        .isCloseTo(earned, withinPercentage(1));
  }

  @Test
  void chosenActionsReachTheGoalThoughWallsTie() {
    Model model = Grids.of("SFFF\nFHFH\nFFFH\nHFFG", "gamma = 1");
    for (Options options : List.of(Options.DEFAULT, Options.DEFAULT.withSweeps(6))) {
      Policy policy = DynamicProgramming.solve(model, options).policy();

      assertThat(DynamicProgramming.evaluate(model, policy).value(0)).isCloseTo(1, within(1e-9));
    }
  }

  @Test
  void policyThatNeverEndsIsLost() {
    Model model = Grids.of("..G", COSTLY);
    int left = model.action(0, "left");
    Solution solution =
        DynamicProgramming.evaluate(model, Policy.deterministic(model, new int[] {left, left, 0}));

    assertThat(solution.values()).containsExactly(LOST, LOST, 0);
    assertThat(solution.action(1)).isEqualTo(left);
  }

  @Test
  void endlessRewardHasNoAnswerButHasTables() {
    Model model = Grids.named("teleport-grid").withGamma(1);

    assertThatThrownBy(() -> DynamicProgramming.solve(model))
        .isInstanceOf(NoAnswerException.class)
        .hasMessageContainingAll("without bound", "state 0,1");
    assertThat(DynamicProgramming.solve(model, Options.DEFAULT.withSweeps(1)).value(1))
        .isEqualTo(10);
  }

  @Test
  void loopThatBreaksEvenHasNoAnswerButOneThatLosesSlightlyHas() {
    assertThatThrownBy(() -> DynamicProgramming.solve(loop(-0.3))).hasMessageContaining("cancel");
    assertThat(solved(loop(-0.3000001), Options.DEFAULT).value(0)).isCloseTo(0.3, within(1e-9));
  }

  @Test
  void tableThatSettlesElsewhereSaysSo() {
    Solution table = DynamicProgramming.solve(Grids.of("Sx", TRAP), Options.DEFAULT.withSweeps(9));

    assertThat(table.value(0)).isEqualTo(1);
    assertThat(table.converged()).isFalse();
    assertThat(table.notes()).singleElement().asString().contains("not the true values");
  }

  @Test
  void randomWalksOfThousandsOfStepsAreProved() {
    for (String name : List.of("cliff-walking", "windy-gridworld")) {
      Model model = Grids.named(name);

      assertThat(DynamicProgramming.evaluate(model, Policy.uniform(model)).errorBound())
          .isLessThan(1e-6);
    }
  }

  @Test
  void loopThatAlmostNeverLeaksIsSolved() {
    Model model =
        Model.builder()
            .gamma(1)
            .add("A", "go", "B", 1, -1)
            .add("B", "go", "A", 1 - 0x1p-40, -1)
            .end("B", "go", 0x1p-40, -1)
            .add("B", "wait", "B", 1, -0.5)
            .build();
    Solution solution = DynamicProgramming.solve(model);

    assertThat(solution.value(0)).isCloseTo(-0x1p41, within(1e-3));
    assertThat(solution.action(1)).isZero();
  }

  @ParameterizedTest
  @MethodSource("methods")
  void toleranceBeyondFloatingPointIsAdmitted(Options options) {
    Solution solution =
        DynamicProgramming.solve(Grids.named("frozen-lake"), options.withTolerance(1e-20));

    assertThat(solution.converged()).isFalse();
    assertThat(solution.errorBound()).isLessThan(1e-9);
    assertThat(solution.notes()).singleElement().asString().contains("Floating point");
  }

  @ParameterizedTest
  @MethodSource("methods")
  void overflowIsRefused(Options options) {
    Model model = Model.builder().add("A", "go", "A", 1, 1e308).build();

    assertThatThrownBy(() -> DynamicProgramming.solve(model, options))
        .hasMessageContaining("state A is too large");
  }

  @Test
  void patienceBeyondTheLastDigitOfDoublesPays() {
    NamedModelBuilder ladder = Model.builder().gamma(1);
    for (int rung = 0; rung < 40; rung++) {
      ladder.end("" + rung, "quit", 1, 0.5);
      ladder.add("" + rung, "climb", "" + Math.max(0, rung - 1), 0.9, 0);
      ladder.add("" + rung, "climb", "" + (rung + 1), 0.1, rung == 39 ? 1 : 0);
    }
    Solution solution = solved(ladder.build(), Options.DEFAULT);

    assertThat(solution.value(0)).isCloseTo(1, within(1e-12));
    assertThat(solution.action(0)).isEqualTo(1);
  }

  @Test
  void longPathsNeedNoStack() {
    String path = ".".repeat(30_000) + "G";

    assertThat(solved(Grids.of(path, COSTLY), Options.DEFAULT).value(0)).isEqualTo(-30_000);
    assertThat(solved(Grids.of(path, "gamma = 1"), Options.DEFAULT).value(0)).isEqualTo(1);
  }

  @Test
  void interruptionCancels() {
    Options interrupting = Options.DEFAULT.withProgress(p -> Thread.currentThread().interrupt());
    try {
      assertThatThrownBy(() -> DynamicProgramming.solve(Grids.named("frozen-lake"), interrupting))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }

  private static Model loop(double last) {
    return Model.builder()
        .gamma(1)
        .add("A", "on", "B", 1, 0.1)
        .add("B", "on", "C", 1, 0.2)
        .add("C", "on", "A", 1, last)
        .end("C", "off", 1, 0)
        .build();
  }

  private static Options with(Algorithm algorithm, Order order) {
    return Options.DEFAULT.withPlan(Plan.of(algorithm, order));
  }

  private static Solution solved(Model model, Options options) {
    Solution solution = DynamicProgramming.solve(model, options);
    assertThat(solution.converged()).as("%s", solution.notes()).isTrue();
    return solution;
  }

  private static List<String> best(Solution solution, String name) {
    int state = solution.model().state(name);
    return Arrays.stream(solution.actions(state))
        .mapToObj(a -> solution.model().actionName(state, a))
        .toList();
  }
}
