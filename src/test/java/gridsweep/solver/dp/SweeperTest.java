package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.RandomModels;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SweeperTest {
  private static final long ALL = Long.MAX_VALUE;
  private static final String COSTLY =
      "gamma = 1\nstep_reward = -1\n[tiles]\nG = { terminal = true }";

  @Test
  void firstSweepDependsOnTheOrder() {
    Model model = Grids.named("small-gridworld");

    assertThat(swept(model, Algorithm.EVALUATION, Order.SYNCHRONOUS, 1).values())
        .startsWith(0, -1, -1, -1);
    assertThat(swept(model, Algorithm.EVALUATION, Order.IN_PLACE, 1).values())
        .startsWith(0, -1, -1.25, -1.3125);
    assertThat(swept(model, Algorithm.EVALUATION, Order.REVERSE, 1).values())
        .endsWith(-1.3125, -1.25, -1, 0);
  }

  @Test
  void frozenLakeTakesTheKnownNumbersOfSweeps() {
    Model lake = Grids.named("frozen-lake");
    Sweeper values = swept(lake, Algorithm.VALUE_ITERATION, Order.SYNCHRONOUS, 237);
    assertThat(values.largestChangeInLastSweep()).isGreaterThan(1e-5);
    values.advance(ALL, 1);
    assertThat(values.largestChangeInLastSweep()).isLessThan(1e-5);

    Sweeper policies = swept(lake, Algorithm.POLICY_ITERATION, Order.SYNCHRONOUS, ALL);
    assertThat(policies.improvements()).isEqualTo(3);
    assertThat(policies.value(0)).isCloseTo(0.5420259, within(1e-6));
  }

  @Test
  void policyIterationKeepsTiedActions() {
    Sweeper sweeper =
        swept(Grids.named("small-gridworld"), Algorithm.POLICY_ITERATION, Order.IN_PLACE, 5000);

    assertThat(sweeper.finished()).isTrue();
    assertThat(((PolicyIteration) sweeper).changedActions()).isZero();
    assertThat(sweeper.values()).startsWith(0, -1, -2, -3);
  }

  @Test
  void policyIterationLeavesPolicyThatNeverEnds() {
    Model model = Grids.of("..G", COSTLY);
    int left = model.action(0, "left");
    Policy allLeft = Policy.deterministic(model, new int[] {left, left, left});
    for (Order order : Order.values()) {
      Sweeper sweeper =
          Sweeper.start(model, Plan.of(Algorithm.POLICY_ITERATION, order).withPolicy(allLeft));
      sweeper.advance(ALL, 1000);

      assertThat(sweeper.finished()).isTrue();
      assertThat(sweeper.values()).containsExactly(-2, -1, 0);
    }
  }

  @Test
  void goodOrderHelpsOnlyFromBelow() {
    Model model = Grids.of(".....G", COSTLY);
    Plan backwards = Plan.of(Algorithm.VALUE_ITERATION, Order.REVERSE);
    Sweeper fromBelow = Sweeper.start(model, backwards, new double[] {-9, -9, -9, -9, -9, 0});
    fromBelow.advance(ALL, 1);

    assertThat(fromBelow.value(0)).isEqualTo(-5);
    assertThat(swept(model, Algorithm.VALUE_ITERATION, Order.REVERSE, 4).value(0)).isEqualTo(-4);
  }

  @Test
  void backupOutOfTurnIsReadByTheRestOfSynchronousSweep() {
    Sweeper sweeper =
        swept(Grids.named("small-gridworld"), Algorithm.EVALUATION, Order.SYNCHRONOUS, 0);
    sweeper.backUp(2);
    sweeper.advance(1, 1);

    assertThat(sweeper.value(1)).isEqualTo(-1.25);
    assertThat(sweeper.steps()).isEqualTo(1);
    assertThat(sweeper.work().backups()).isEqualTo(2);
  }

  @Property(tries = 30, seed = "1")
  void oneEvaluationSweepIsValueIteration(@ForAll long seed) {
    Model model = RandomModels.discounted(seed);
    Plan plan = Plan.of(Algorithm.MODIFIED_POLICY_ITERATION, Order.SYNCHRONOUS);
    Sweeper modified = Sweeper.start(model, plan.withEvaluationSweeps(1));
    modified.advance(ALL, 6);

    assertThat(modified.values())
        .isEqualTo(swept(model, Algorithm.VALUE_ITERATION, Order.SYNCHRONOUS, 6).values());
  }

  @Property(tries = 30, seed = "2")
  void queueHoldsEveryErrorLargestFirst(@ForAll long seed) {
    Model model = RandomModels.discounted(seed);
    Sweeper sweeper = swept(model, Algorithm.VALUE_ITERATION, Order.PRIORITIZED, 0);
    for (int step = 0; step < 30 && !sweeper.finished(); step++) {
      int[] expected =
          IntStream.range(0, model.states())
              .filter(s -> sweeper.bellmanError(s) > 0)
              .boxed()
              .sorted(Comparator.comparingLong(s -> -StateQueue.rounded(sweeper.bellmanError(s))))
              .mapToInt(s -> s)
              .toArray();
      assertThat(sweeper.queue(99)).isEqualTo(expected).startsWith(sweeper.nextState());
      sweeper.advance(1, 1);
      sweeper.backUp(step % model.states());
    }
  }

  @Property(tries = 60, seed = "3")
  void explanationIsTheBackupThatFollows(@ForAll long seed, @ForAll Order order) {
    Model model = RandomModels.discounted(seed);
    Sweeper sweeper = swept(model, Algorithm.MODIFIED_POLICY_ITERATION, order, 0);
    for (int step = 0; step < 40 && !sweeper.finished(); step++) {
      int state = sweeper.nextState();
      double promised = sweeper.explain(state).after();
      sweeper.advance(1, 1);

      assertThat(sweeper.lastState()).isEqualTo(state);
      assertThat(sweeper.value(state)).isEqualTo(promised);
    }
  }

  @Test
  void randomOrderVisitsEachStateOnceInEverySweep() {
    Sweeper sweeper = swept(Grids.named("small-gridworld"), Algorithm.EVALUATION, Order.RANDOM, 0);
    int[] visited = new int[28];
    for (int i = 0; i < visited.length; i++) {
      visited[i] = sweeper.nextState();
      sweeper.advance(1, 1);
    }
    int[] first = Arrays.copyOf(visited, 14);

    assertThat(Arrays.copyOfRange(visited, 14, 28))
        .doesNotHaveDuplicates()
        .containsExactlyInAnyOrder(first)
        .isNotEqualTo(first);
  }

  private static Sweeper swept(Model model, Algorithm algorithm, Order order, long sweeps) {
    Sweeper sweeper = Sweeper.start(model, Plan.of(algorithm, order));
    sweeper.advance(ALL, sweeps);
    return sweeper;
  }
}
