package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class FittedValueIterationTest {
  private static IntFunction<double[]> places(World world) {
    return s ->
        new double[] {world.board().layerOf(s), world.board().rowOf(s), world.board().columnOf(s)};
  }

  @Test
  void aPlaneSolvesAnOpenRoomFromAFewSamples() {
    World world = Worlds.builtIn("shortest-path");
    Model model = world.model();
    Solution fit =
        FittedIteration.solve(
            model, Features.coordinates(model, places(world)), 8, 1, Options.DEFAULT);
    assertThat(fit.value(model.state("3,3"))).isCloseTo(-6, within(1e-6));
    assertThat(fit.converged()).isTrue();
  }

  @Test
  void aTileForEachCellIsExactAndCoarseTilesAdmitTheirError() {
    World world = Worlds.builtIn("frozen-lake");
    Model model = world.model();
    Solution fine =
        FittedIteration.solve(
            model, Features.tiles(model, places(world), 4), 100, 1, Options.DEFAULT);
    Solution coarse =
        FittedIteration.solve(
            model, Features.tiles(model, places(world), 2), 100, 1, Options.DEFAULT);
    assertThat(fine.value(0)).isCloseTo(0.5420259, within(1e-6));
    assertThat(coarse.converged()).isFalse();
    assertThat(coarse.errorBound()).isGreaterThanOrEqualTo(Math.abs(coarse.value(0) - 0.5420259));
    assertThat(coarse.notes()).singleElement().asString().contains("4 features settled");
  }

  /** Tsitsiklis and Van Roy's example: with values w and 2w, each fit multiplies w by 6γ/5. */
  @Test
  void reportsDivergence() {
    Model model =
        Model.builder().gamma(0.99).add("A", "go", "B", 1, 1).add("B", "go", "B", 1, 0).build();
    Features doubling = new Features(1, s -> new double[] {s + 1});
    FittedIteration solver = FittedIteration.start(model, doubling, 2, 1);
    solver.advance(1, 1);
    assertThat(solver.targets()).containsExactly(1);
    assertThat(solver.value(0)).isZero();
    solver.advance(Long.MAX_VALUE, 2);
    assertThat(solver.weights()[0]).isCloseTo(0.2 + 0.2 * 6 * 0.99 / 5, within(1e-9));
    solver.advance(Long.MAX_VALUE, 1_000);
    assertThat(solver.diverged()).isTrue();
    assertThat(FittedIteration.solve(model, doubling, 2, 1, Options.DEFAULT).notes())
        .singleElement()
        .asString()
        .contains("diverged");
  }

  @Test
  void polynomialsHoldEveryProductOnceAndHaveALimit() {
    World world = Worlds.builtIn("teleport-grid");
    Model model = world.model();
    assertThat(Features.polynomial(model, places(world), 2).describe().apply(model.state("0,3")))
        .containsExactly(1, -1, 0.5, 1, -0.5, 0.25);
    assertThatThrownBy(() -> Features.polynomial(model, places(world), Integer.MAX_VALUE))
        .hasMessageContaining("1024 features");
    assertThatThrownBy(() -> Features.tiles(model, places(world), 100_000))
        .hasMessageContaining("1024 features");
  }
}
