package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyChangesTest {
  private static final World WORLD = Worlds.builtIn("four-by-three");

  private static double[] points(List<PolicyChanges.Change> changes) {
    return changes.stream().mapToDouble(PolicyChanges.Change::at).toArray();
  }

  /** Above 0 there is no answer. */
  @ParameterizedTest
  @CsvSource({"-2, 0", "-3, 5"})
  void findsTheEightStepRewardsOfTheFourByThreeWorld(double from, double to) {
    assertThat(points(PolicyChanges.find(r -> WORLD.with("step-reward", r).model(), from, to)))
        .containsExactly(
            new double[] {-1.6497, -1.5643, -0.7311, -0.4526, -0.0850, -0.0448, -0.0274, -0.0221},
            within(6e-5));
  }

  @Test
  void patienceWinsWhereTheFarPrizeIsWorthTheNearOne() {
    Model model =
        Model.builder()
            .add("A", "near", "end", 1, 1)
            .add("A", "far", "B", 1, 0)
            .add("B", "go", "end", 1, 4)
            .build();
    List<PolicyChanges.Change> changes = PolicyChanges.find(model::withGamma, 0, 1);
    assertThat(points(changes)).containsExactly(new double[] {0.25}, within(1e-7));
    assertThat(changes.get(0).switches()).containsExactly(new PolicyChanges.Switch(0, 0, 1));
  }

  @Test
  void aLeadThatFlattensAfterTheChangeDoesNotMoveIt() {
    // Staying for ever is worth 1000 (1 − x²), but one stay too many costs a thousandth as much.
    for (int prize = 10; prize < 1000; prize += 10) {
      double quit = prize;
      DoubleFunction<Model> family =
          x ->
              Model.builder()
                  .gamma(0.999)
                  .add("A", "stay", "A", 1, 1 - x * x)
                  .add("A", "quit", "end", 1, quit)
                  .build();
      assertThat(points(PolicyChanges.find(family, 0, 1)))
          .containsExactly(new double[] {Math.sqrt(1 - quit / 1000)}, within(1e-6));
    }
  }

  @Test
  void tiesThatComeAndGoAreNoChanges() {
    Model maze = Worlds.builtIn("dyna-maze").model();
    assertThat(PolicyChanges.find(maze::withGamma, 0, 1)).isEmpty();
  }

  @Test
  void everySwitchInSlipIsBorneOutOnBothSides() {
    List<PolicyChanges.Change> changes =
        PolicyChanges.find(p -> WORLD.with("slip", p).model(), 0, 0.6);
    assertThat(changes).hasSizeGreaterThan(2);
    for (PolicyChanges.Change change : changes) {
      Solution below = DynamicProgramming.solve(WORLD.with("slip", change.at() - 1e-4).model());
      Solution above = DynamicProgramming.solve(WORLD.with("slip", change.at() + 1e-4).model());
      for (PolicyChanges.Switch changed : change.switches()) {
        assertThat(below.q(changed.state(), changed.from()))
            .isGreaterThan(below.q(changed.state(), changed.to()));
        assertThat(above.q(changed.state(), changed.from()))
            .isLessThan(above.q(changed.state(), changed.to()));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"cliff-walking, slip", "lake-10, slip", "lake-12, gamma", "maze-8, gamma"})
  void everySwitchIsPlacedToAMillionth(String name, String parameter) {
    World world = new Worlds(new FileDocuments(Path.of("")), Limits.DEFAULT).open(name);
    DoubleFunction<Model> family = x -> world.with(parameter, x).model();
    List<PolicyChanges.Change> changes = PolicyChanges.find(family, 0.01, 0.99);
    assertThat(changes).isNotEmpty();
    for (PolicyChanges.Change change : changes) {
      Solution below = DynamicProgramming.solve(family.apply(change.at() - 1e-6));
      Solution above = DynamicProgramming.solve(family.apply(change.at() + 1e-6));
      for (PolicyChanges.Switch changed : change.switches()) {
        assertThat(below.loss(changed.state(), changed.from())).isLessThan(1e-11);
        assertThat(above.loss(changed.state(), changed.to())).isLessThan(1e-11);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"gamma, 0.7, 0.75", "first-requests, 3, 3.1"})
  void switchesInADenseModelAgreeWithFreshSolutions(String parameter, double from, double to) {
    World world = Worlds.builtIn("car-rental");
    DoubleFunction<Model> family = x -> world.with(parameter, x).model();
    Solution first = DynamicProgramming.solve(family.apply(from));
    int[] actions = IntStream.range(0, world.model().states()).map(first::action).toArray();

    PolicyChanges.find(family, from, to).stream()
        .flatMap(change -> change.switches().stream())
        .forEach(changed -> actions[changed.state()] = changed.to());

    Solution last = DynamicProgramming.solve(family.apply(to));
    assertThat(IntStream.range(0, actions.length)).anyMatch(s -> actions[s] != first.action(s));
    assertThat(IntStream.range(0, actions.length)).allMatch(s -> last.loss(s, actions[s]) == 0);
  }

  @Test
  void stopsWhenInterrupted() {
    assertThatThrownBy(
            () ->
                PolicyChanges.find(
                    WORLD.model()::withGamma, 0, 1, change -> Thread.currentThread().interrupt()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
