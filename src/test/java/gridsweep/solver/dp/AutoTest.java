package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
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

  @Property(tries = 6, seed = "3")
  void modelWithoutCyclesNeedsOneSweepInAnyNumbering(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    // State s is at place 7s of the order, and 343 undoes that: 7 × 343 = 1 modulo 600.
    IntBinaryOperator later =
        (s, o) -> {
          int place = 7 * s % 600 + 1 + random.nextInt(9);
          return place >= 600 ? Model.END : 343 * place % 600;
        };
    assertThat(checked(model(600, 3, 2, random, later).withGamma(1)).sweeps()).isEqualTo(1);
  }

  @Property(tries = 10, seed = "4")
  void componentsAgreeWithPlainSweeps(@ForAll long seed, @ForAll boolean discounted) {
    SplittableRandom random = new SplittableRandom(seed);
    IntBinaryOperator sameOrEarlierHundred =
        (s, o) ->
            o == 0 && s < 100 ? Model.END : random.nextInt(s / 100 * 100 + (o == 0 ? 0 : 100));
    Model model = model(400, 1 + random.nextInt(4), 3, random, sameOrEarlierHundred);
    checked(model.withGamma(discounted ? 0.9 : 1));
  }

  @Property(tries = 6, seed = "5")
  void chainsWithResetsAgreeWithPlainSweeps(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    IntBinaryOperator step = (s, o) -> o == 0 ? 0 : Math.floorMod(s + random.nextInt(-1, 2), 600);
    checked(model(600, 2, 3, random, step));
  }

  @Test
  void oneWayChainTakesFewSweepsAndQueueIsEliminated() {
    SplittableRandom random = new SplittableRandom(1);
    Solution ageing = checked(model(600, 2, 2, random, (s, o) -> o * Math.min(599, s + 1)));
    Solution queue =
        checked(model(600, 2, 2, random, (s, o) -> Math.max(0, Math.min(599, s + 2 * o - 1))));

    assertThat(ageing.method()).isEqualTo("topological");
    assertThat(ageing.sweeps()).isLessThan(30);
    assertThat(queue.method()).isEqualTo("elimination");
  }

  @Property(tries = 10, seed = "6")
  void repeatedActionsAndStayingPutAgreeWithPlainSweeps(@ForAll long seed, @ForAll boolean ends) {
    SplittableRandom random = new SplittableRandom(seed);
    ModelBuilder builder = new ModelBuilder(300);
    for (int s = 0; s < 300; s++) {
      builder.state().action("wait").outcome(s, 1, -0.5);
      int[] next = random.ints(1 + random.nextInt(7), 0, 300).toArray();
      next[0] = random.nextBoolean() ? s : next[0];
      for (int a = 0; a < 3; a++) {
        double reward = -1 - random.nextInt(3);
        builder.action("a" + a).outcome(Model.END, 0.02, reward);
        for (int target : next) {
          builder.outcome(a == 1 ? random.nextInt(300) : target, 0.98 / next.length, reward);
        }
      }
    }
    Model model = builder.build(ends ? 1 : 0.99, StateNames.numbers(300));
    assertThat(checked(model).method()).isEqualTo("topological");
  }

  @Property(tries = 6, seed = "7")
  void shortlistsOfManyActionsAgreeWithPlainSweeps(@ForAll long seed, @ForAll boolean discounted) {
    SplittableRandom random = new SplittableRandom(seed);
    IntBinaryOperator next = (s, o) -> random.nextInt(o == 0 ? s / 4 + 1 : 80) - 1;
    Model model = model(79, 60, 2, random, next).withGamma(discounted ? 0.9 : 1);
    assertThat(checked(model).method()).isEqualTo("elimination");
  }

  @Test
  void mapWithDiagonalsAgreesWithPlainSweeps() {
    String map =
        "S" + ".".repeat(39) + ("\n" + "...#".repeat(10) + "\n" + ".".repeat(40)).repeat(19);
    Model model =
        Grids.of(
            map + "\n" + ".".repeat(39) + "G",
            "diagonals = true\nstep_reward = -1\nslip = { left = 0.1, right = 0.1 }");
    assertThat(checked(model.withGamma(0.99)).method()).isEqualTo("wavefront");
    checked(model.withGamma(1));
  }

  @Test
  void valuesThatOverflowInSweepsAreRefused() {
    SplittableRandom random = new SplittableRandom(1);
    Model model =
        model(300, 3, 2, random, (s, o) -> random.nextInt(-1, 300))
            .withRewards(s -> true, (s, a) -> -1e308);
    assertThatThrownBy(() -> DynamicProgramming.solve(model)).hasMessageContaining("too large");
  }

  @Test
  void sweepsStopWhenOnlyRoundingIsLeft() {
    SplittableRandom random = new SplittableRandom(1);
    Model model = model(300, 3, 2, random, (s, o) -> random.nextInt(-1, 300));
    Solution solution = DynamicProgramming.solve(model, Options.DEFAULT.withTolerance(1e-12));

    assertThat(solution.values()).containsExactly(checked(model).values(), within(1e-6));
    assertThat(solution.sweeps()).isLessThan(1_000);
  }

  @Test
  void freeLoopsAreLeftWhenTheReducedModelHasNoCycle() {
    int states = 2_000;
    ModelBuilder builder = new ModelBuilder(states);
    for (int s = 0; s < states - 2; s++) {
      // Each pair of states is a free loop, and its second state leads on to the next pair.
      builder.state().action("swap").outcome(s ^ 1, 1, 0);
      builder.action("on").outcome(s % 2 == 0 ? s : s + 1, 1, s == states / 2 + 1 ? 1 : 0);
    }
    Model model = builder.build(1, StateNames.numbers(states));
    Solution best = DynamicProgramming.solve(model);

    assertThat(best.method()).isEqualTo("backward-induction");
    assertThat(DynamicProgramming.evaluate(model, best.policy()).value(0))
        .isCloseTo(1, within(1e-6));
  }

  @Property(tries = 24, seed = "15")
  void deterministicModelsAreSolvedAsShortestPaths(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    boolean reversible = random.nextBoolean();
    int costs = 1 + random.nextInt(2);
    int goal = random.nextInt(256);
    ModelBuilder cube = new ModelBuilder(256);
    for (int s = 0; s < 256; s++) {
      cube.state();
      for (int bit = 0; bit < 8; bit++) {
        int next = reversible || bit > 1 ? s ^ (1 << bit) : random.nextInt(256);
        cube.action("" + bit).outcome(next == goal ? Model.END : next, 1, -1 - bit % costs);
      }
    }
    Model model = cube.build(random.nextBoolean() ? 1 : 0.9, StateNames.numbers(256));

    assertThat(checked(model).method()).isEqualTo("shortest-paths");
  }

  @Property(tries = 12, seed = "16")
  void gainsOnLoopsThatLoseAgreeWithPlainSweeps(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    ModelBuilder model = new ModelBuilder(300);
    for (int s = 0; s < 300; s++) {
      model.state();
      for (int a = 0; a < 3; a++) {
        double reward = 3 * random.nextDouble() - 2.8;
        model.action("" + a).outcome(random.nextInt(300), 0.5, reward);
        model.outcome(s % 9 == 0 ? Model.END : (s + 1) % 300, 0.5, reward);
      }
    }
    checked(model.build(1, StateNames.numbers(300)));
  }

  @Test
  void afterstatesAreSummedOnce() {
    int stocks = 60;
    ModelBuilder builder = new ModelBuilder(stocks);
    for (int stock = 0; stock < stocks; stock++) {
      builder.state();
      for (int level = stock; level < stocks; level++) {
        builder.action("up to " + level);
        for (int demand = 0; demand < 16; demand++) {
          double profit = Math.min(level, demand) - 0.4 * (level - stock) - 0.02 * level;
          builder.outcome(Math.max(0, level - demand), 1 / 16.0, profit);
        }
      }
    }
    Model model = builder.build(0.95, StateNames.numbers(stocks));
    assertThat(checked(model).work().lookups()).isLessThan(4 * model.totalOutcomes());
  }

  @Test
  void longWalkWithFreeWaitingIsReducedAndSolved() {
    int length = 20_000;
    ModelBuilder walk = new ModelBuilder(length + 1).state();
    for (int s = 1; s < length; s++) {
      walk.state().action("wait").outcome(s, 1, 0).action("bet").outcome(s - 1, 0.5, 0);
      walk.outcome(s + 1, 0.5, s + 1 == length ? 1 : 0);
    }
    Solution solution = DynamicProgramming.solve(walk.build(1, StateNames.numbers(length + 1)));
    assertThat(solution.converged()).isTrue();
    for (int s = 1; s < length; s++) {
      assertThat(solution.value(s)).isCloseTo((double) s / length, within(solution.errorBound()));
    }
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
    int length = 20_000;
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
    double allowed = solution.errorBound() + 1e-12; // the sweeps round too
    assertThat(solution.values()).containsExactly(plain.values(), within(allowed));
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
