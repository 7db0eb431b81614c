package gridsweep.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RacetrackTest {
  private final Model model = Worlds.builtIn("racetrack").model();

  /** The figure is from value iteration in Python, over the exercise's rules written separately. */
  @Test
  void theBestDrivingTakesAboutEightSteps() {
    Solution best = DynamicProgramming.solve(model);
    double mean =
        IntStream.range(0, model.starts())
            .mapToDouble(i -> model.startProbability(i) * best.value(model.start(i)))
            .sum();
    assertThat(mean).isCloseTo(-8.1081517, within(1e-6));
  }

  @Test
  void aCarMayNotStopReverseOrPassSpeedFour() {
    assertThat(Actions.names(model, model.state("16,0,0,0")))
        .containsExactlyInAnyOrder("up", "right", "up-right");
    assertThat(Actions.names(model, model.state("6,3,4,0")))
        .containsExactlyInAnyOrder("coast", "right", "down", "down-right");
  }
}
