package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import org.junit.jupiter.api.Test;

class ProspectsTest {
  private static final World LAKE = Worlds.builtIn("frozen-lake");
  private static final Policy BEST = DynamicProgramming.solve(LAKE.model()).policy();

  @Test
  void givesTheLakesKnownFigures() {
    Model model = LAKE.model();
    assertThat(Prospects.chanceOfGoal(model, BEST, LAKE::isGoal))
        .isCloseTo(14.0 / 17, within(1e-8));
    assertThat(Prospects.chanceOfGoal(model, BEST, LAKE::isGoal, 100))
        .isCloseTo(0.7402, within(5e-5));
    assertThat(Prospects.valuesWithin(model, BEST, 100)[0]).isCloseTo(0.5203, within(5e-5));
    assertThat(Prospects.deviations(model, BEST)[0]).isCloseTo(0.3077, within(5e-5));
  }

  @Test
  void theLimitCountsMoves() {
    Policy random = Policy.uniform(LAKE.model());
    assertThat(Prospects.chanceOfGoal(LAKE.model(), random, LAKE::isGoal, 5)).isZero();
    assertThat(Prospects.chanceOfGoal(LAKE.model(), random, LAKE::isGoal, 6))
        .isCloseTo(3 / 4096.0, within(1e-15));
  }

  @Test
  void aGeometricReturnHasItsKnownDeviationBesideEndlessLoops() {
    Model model =
        Model.builder()
            .gamma(1)
            .add("A", "go", "A", 0.5, 1)
            .add("A", "go", "free", 0.5, 1)
            .add("free", "go", "free", 1, 0)
            .add("lost", "go", "lost", 1, -1)
            .build();
    double[] deviations = Prospects.deviations(model, Policy.uniform(model));
    assertThat(deviations[model.state("A")]).isCloseTo(Math.sqrt(2), within(1e-8));
    assertThat(deviations[model.state("free")]).isZero();
    assertThat(deviations[model.state("lost")]).isNaN();
  }
}
