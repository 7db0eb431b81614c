package gridsweep.world.grid;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How moves work everywhere on a map.
 *
 * @param bumpReward null when a bump pays the same as a step
 * @param wind one push for each column, or empty for none
 */
record Moves(
    double stepReward,
    @Nullable Double bumpReward,
    Slip slip,
    List<Integer> wind,
    boolean diagonals) {
  Moves {
    stepReward += 0.0; // -0 would be saved as 0, and differ from it
  }

  static Moves of(double stepReward, Slip slip) {
    return new Moves(stepReward, null, slip, List.of(), false);
  }

  int windIn(int column) {
    return column >= 0 && column < wind.size() ? wind.get(column) : 0;
  }

  int actions() {
    return diagonals ? 8 : 4;
  }

  Moves withStepReward(double reward) {
    return new Moves(reward, bumpReward, slip, wind, diagonals);
  }

  Moves withSlip(Slip chances) {
    return new Moves(stepReward, bumpReward, chances, wind, diagonals);
  }

  Moves withDiagonals() {
    return new Moves(stepReward, bumpReward, slip, wind, true);
  }

  Moves withWind(List<Integer> pushes) {
    return new Moves(stepReward, bumpReward, slip, pushes, diagonals);
  }
}
