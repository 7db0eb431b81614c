package gridsweep.world;

import static gridsweep.world.Samples.open;
import static gridsweep.world.Samples.outcomes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import gridsweep.world.board.Board;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.LevelGenerator;
import gridsweep.world.grid.Slip;
import gridsweep.world.grid.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WorldsTest {
  private static final Worlds WORLDS =
      new Worlds(new Samples().with("mine.toml", "map = 'SG'"), Limits.DEFAULT);

  static List<String> builtIn() {
    return WORLDS.names();
  }

  private static String choice(World world, String state) {
    int start = world.state(state);
    return world.model().actionName(start, DynamicProgramming.solve(world.model()).action(start));
  }

  /** The cells that the optimal policy visits from the start if no move slips. */
  private static List<String> route(World world) {
    Solution solution = DynamicProgramming.solve(world.model());
    Model still = world.with("slip", 0).model();
    List<String> route = new ArrayList<>();
    for (int state = still.start(0); state != Model.END && route.size() < 100; ) {
      route.add(still.stateName(state));
      state = still.terminal(state) ? Model.END : still.next(state, solution.action(state), 0);
    }
    return route;
  }

  @ParameterizedTest
  @MethodSource("builtIn")
  void everyStateHasItsOwnCellAndName(String name) {
    World world = WORLDS.open(name);
    Board board = world.board();
    assertThat(world.about()).isNotEmpty();
    for (int state = 0; state < world.model().states(); state++) {
      assertThat(board.stateAt(board.layerOf(state), board.rowOf(state), board.columnOf(state)))
          .isEqualTo(state);
      assertThat(world.state(world.model().stateName(state))).isEqualTo(state);
    }
    world
        .level()
        .ifPresent(level -> assertThat(Level.parse(level.toToml(), name)).isEqualTo(level));
  }

  @Test
  void anUnknownWorldGetsTheNearestName() {
    assertThatThrownBy(() -> WORLDS.open("frozenlake"))
        .hasMessage("unknown world \"frozenlake\"; did you mean \"frozen-lake\"?");
    assertThatThrownBy(() -> WORLDS.open("mien.toml"))
        .hasMessageContaining("did you mean \"mine.toml\"?");
    assertThat(WORLDS.open("mine").model().states()).isEqualTo(2);
  }

  @Test
  void slipKeepsItsProportionsThroughZero() {
    World world = WORLDS.open("poole-grid").with("gamma", 0.5).with("slip", 0).with("slip", 0.6);
    assertThat(outcomes(world, "5,5", "up"))
        .containsExactly("4,5 0.400 0", "5,4 0.200 0", "5,6 0.200 0", "6,5 0.200 0");
    assertThat(world.level().orElseThrow().gamma()).isEqualTo(0.5);
    assertThatThrownBy(() -> world.with("slip", 2)).hasMessage("slip must be from 0 to 1, not 2");
  }

  @Test
  void aNamedStartOutlastsOtherChanges() {
    Model model = WORLDS.open("frozen-lake").withStart("(2, 1)").with("slip", 0).model();
    assertThat(model.starts()).isOne();
    assertThat(model.stateName(model.start(0))).isEqualTo("2,1");
  }

  @ParameterizedTest
  @CsvSource({
    "frozen-lake, 15",
    "small-gridworld, 0 15",
    "four-by-three, 3",
    "cliff-walking, 47",
    "gambler, 100"
  })
  void goalsAreTheEndsWorthReaching(String name, String goals) {
    World world = WORLDS.open(name);
    assertThat(
            IntStream.range(0, world.model().states())
                .filter(world::isGoal)
                .mapToObj(Integer::toString))
        .containsExactly(goals.split(" "));
  }

  @Test
  void slipDecidesWhetherToCrossTheBridge() {
    World world = WORLDS.open("narrow-bridge");
    assertThat(route(world)).contains("3,3").endsWith("3,6");
    assertThat(route(world.with("slip", 0.2))).contains("0,3").endsWith("3,6");
  }

  @Test
  void discountAndSlipChooseThePrizeAndTheRoad() {
    World world = WORLDS.open("near-and-far");
    assertThat(route(world)).contains("0,5").endsWith("2,7");
    assertThat(route(world.with("slip", 0))).contains("3,5").endsWith("2,7");
    assertThat(route(world.with("gamma", 0.3))).contains("0,3").endsWith("2,3");
    assertThat(route(world.with("gamma", 0.3).with("slip", 0))).contains("3,2").endsWith("2,3");
  }

  @Test
  void fourRoomsAreJoinedOnlyByTheirDoors() {
    Level level = WORLDS.open("four-rooms").level().orElseThrow();
    Model open = World.of("open", level).model();
    Model shut =
        World.of("shut", level.withTiles(4, 8, 4, 8, Tile.WALL).withTiles(7, 5, 7, 5, Tile.WALL))
            .model();
    assertThat(DynamicProgramming.solve(open).value(0)).isGreaterThan(0.3);
    assertThat(DynamicProgramming.solve(shut).value(0)).isCloseTo(0, within(1e-6));
  }

  @Test
  void theBigRoomsRewardIsFortyStepsAway() {
    Model model = WORLDS.open("big-room").model();
    assertThat(DynamicProgramming.solve(model).value(model.start(0)))
        .isCloseTo(Math.pow(0.97, 39), within(1e-6));
    assertThat(DynamicProgramming.evaluate(model, Policy.uniform(model)).value(model.start(0)))
        .isLessThan(1e-4);
  }

  @Test
  void blackjackStartsByTheDealAndHasTheBooksValue() {
    World world = WORLDS.open("blackjack");
    Model model = world.model();
    int[] actions = new int[model.states()];
    Arrays.setAll(
        actions,
        state -> model.action(state, model.stateName(state).startsWith("2") ? "stick" : "hit"));
    Solution values = DynamicProgramming.evaluate(model, Policy.deterministic(model, actions));
    assertThat(values.value(world.state("13,2,soft"))).isCloseTo(-0.277204, within(2e-6));
    Map<String, Double> deal = new HashMap<>();
    IntStream.range(0, model.starts())
        .forEach(i -> deal.put(model.stateName(model.start(i)), model.startProbability(i)));
    // Only two aces make a soft 12.
    assertThat(deal.get("12,10,soft")).isCloseTo(4 / Math.pow(13, 3), within(1e-15));
    assertThat(world.board().layerName(world.board().layerOf(world.state("13,2,soft"))))
        .isEqualTo("usable ace");
  }

  @Test
  void carRentalsParametersChangeItsRewardsAndPolicy() {
    World world = WORLDS.open("car-rental");
    assertThat(choice(world, "20,0")).isEqualTo("5");
    assertThat(choice(world.with("move-cost", 100), "20,0")).isEqualTo("0");
    Model model = world.with("rent", 0).with("free-moves", 1).with("parking-fee", 4).model();
    int state = world.state("15,10");
    assertThat(model.expectedReward(state, model.action(state, "3"))).isEqualTo(-2 * 2 - 4 - 4);
  }

  @Test
  void withAFairCoinTheGamblersChanceIsHisShare() {
    assertThat(
            DynamicProgramming.solve(WORLDS.open("gambler").with("heads", 0.5).model()).value(37))
        .isCloseTo(0.37, within(1e-6));
  }

  @Property(seed = "2", tries = 60)
  void everyOpenCellOfAGeneratedLevelReachesTheGoal(
      @ForAll @IntRange(min = 2, max = 14) int size, @ForAll long seed, @ForAll boolean maze) {
    Level level = maze ? LevelGenerator.maze(size, seed) : LevelGenerator.lake(size, seed);
    assertThat(Level.parse(level.toToml(), "generated")).isEqualTo(level);
    Level paying =
        level
            .withSlip(Slip.NONE)
            .withStepReward(0)
            .withGamma(0.95)
            .withTiles(size - 1, size - 1, size - 1, size - 1, Tile.GOAL);
    Model model = World.of("paying", paying).model();
    Solution solution = DynamicProgramming.solve(model);
    assertThat(IntStream.range(0, model.states()))
        .allMatch(state -> model.terminal(state) || solution.value(state) > 1e-3);
  }
}
