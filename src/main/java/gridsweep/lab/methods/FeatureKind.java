package gridsweep.lab.methods;

import gridsweep.solver.dp.Features;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.function.IntFunction;

/** The features that fitted value iteration can make from a state's place on the board. */
public enum FeatureKind {
  COORDINATES(1),
  POLYNOMIAL(2),
  TILES(4);

  private final int defaultSize;

  FeatureKind(int defaultSize) {
    this.defaultSize = defaultSize;
  }

  public int defaultSize() {
    return defaultSize;
  }

  /** Returns the features; {@code size} is the polynomial's degree, or the tiles on each side. */
  public Features of(World world, int size) {
    Board board = world.board();
    IntFunction<double[]> place =
        s -> new double[] {board.layerOf(s), board.rowOf(s), board.columnOf(s)};
    return switch (this) {
      case COORDINATES -> Features.coordinates(world.model(), place);
      case POLYNOMIAL -> Features.polynomial(world.model(), place, size);
      case TILES -> Features.tiles(world.model(), place, size);
    };
  }
}
