package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
import gridsweep.solver.StateNames;
import gridsweep.world.World;
import gridsweep.world.grid.LevelGenerator;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntBinaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Models large enough for auto's schedules, checked against plain sweeps. Work is counted. */
class AutoTest {
  @Test
  void mazeTakesFewSweepsAtAnySize() {
    Model maze = World.of("maze", LevelGenerator.maze(150, 3)).model();

    assertThat(DynamicProgramming.solve(maze).sweeps()).isLessThan(60);
    assertThat(DynamicProgramming.solve(maze.withGamma(1)).sweeps()).isLessThan(80);
  }

  @Property(tries = 6, seed = "1")
  void gridsAgreeWithPlainSweeps(@ForAll @IntRange(max = 999) int seed) {
    checked(World.of("maze", LevelGenerator.maze(20, seed)).model());
    checked(World.of("lake", LevelGenerator.lake(12, seed)).model());
  }

  @Property(tries = 12, seed = "2")
  void wellMixingModelsAgreeWithPlainSweeps(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Model model = model(200, 3, 1 + random.nextInt(5), random, (s, o) -> random.nextInt(200));

    checked(model.withGamma(0.9));
  }

  @Test
  void periodicModelDoesNotFoolTheExtrapolation() {
    SplittableRandom random = new SplittableRandom(1);

    checked(model(200, 2, 4, random, (s, o) -> 2 * random.nextInt(100) + (s + 1) % 2));
  }

  @Test
  void modelWithoutCyclesNeedsNoIteration() {
    SplittableRandom random = new SplittableRandom(1);
    IntBinaryOperator later = (s, o) -> s + o >= 495 ? Model.END : s + o + 1 + random.nextInt(4);

    assertThat(checked(model(500, 3, 2, random, later)).sweeps()).isLessThanOrEqualTo(3);
  }

  @Test
  void carRentalSumsEachDistinctRowOnce() {
    Model model = Grids.named("car-rental");
    Solution solution = DynamicProgramming.solve(model);

    assertThat(solution.value(model.state("0,0"))).isCloseTo(421.4141, within(1e-4));
    assertThat(solution.value(model.state("20,20"))).isCloseTo(636.9896, within(1e-4));
    assertThat(solution.work().lookups()).isLessThan(8 * model.totalOutcomes());
  }

  @Test
  void resultDoesNotDependOnTheNumberOfThreads() {
    SplittableRandom random = new SplittableRandom(1);
    Model model = model(21_000, 2, 4, random, (s, o) -> random.nextInt(21_000));

    assertThat(withThreads(1, model)).isEqualTo(withThreads(3, model));
  }

  @Test
  void slowRandomWalkIsSolvedAsLinearSystem() {
    int length = 200;
    ModelBuilder walk = new ModelBuilder(length + 1).state();
    for (int s = 1; s < length; s++) {
      walk.state().action("left").outcome(s - 1, 1, 1).action("right").outcome(s + 1, 1, 1);
    }
    Model model = walk.build(1, StateNames.numbers(length + 1));
    Solution solution = DynamicProgramming.evaluate(model, Policy.uniform(model));

    assertThat(solution.method()).isEqualTo("elimination");
    assertThat(solution.converged()).isTrue();
    for (int s = 0; s <= length; s++) {
      assertThat(solution.value(s)).isCloseTo(s * (length - s), within(solution.errorBound()));
    }
  }

  private static double[] withThreads(int threads, Model model) {
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      return pool.submit(() -> DynamicProgramming.solve(model).values()).join();
    } finally {
      pool.shutdown();
    }
  }

  private static Solution checked(Model model) {
    Sweeper plain = Sweeper.start(model, Plan.of(Algorithm.VALUE_ITERATION, Order.IN_PLACE));
    plain.advance(Long.MAX_VALUE, Long.MAX_VALUE);
    Solution solution = DynamicProgramming.solve(model);

    assertThat(solution.converged()).isTrue();
    assertThat(solution.values()).containsExactly(plain.values(), within(solution.errorBound()));
    return solution;
  }

  private static Model model(
      int states, int actions, int outcomes, SplittableRandom random, IntBinaryOperator next) {
    ModelBuilder model = new ModelBuilder(states);
    for (int s = 0; s < states; s++) {
      model.state();
      for (int a = 0; a < actions; a++) {
        model.action("a" + a);
        double reward = random.nextDouble(-1, 1);
        for (int o = 0; o < outcomes; o++) {
          model.outcome(next.applyAsInt(s, o), 1.0 / outcomes, reward);
        }
      }
    }
    return model.build(0.99, StateNames.numbers(states));
  }
}
