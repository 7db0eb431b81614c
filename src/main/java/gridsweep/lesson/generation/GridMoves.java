package gridsweep.lesson.generation;

import gridsweep.solver.Model;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the games ask of a map. */
public final class GridMoves {
  private GridMoves() {}

  /** Returns the model in which nothing slips, so that each move has one outcome. */
  public static Model intended(World world) {
    return world.ignoringSlip().orElse(world.model());
  }

  public static char symbol(World world, int state) {
    Board board = world.board();
    return board.symbol(0, board.rowOf(state), board.columnOf(state));
  }

  /** Returns the first state that bears a character, which some state must. */
  public static int find(World world, char symbol) {
    return IntStream.range(0, world.model().states())
        .filter(state -> symbol(world, state) == symbol)
        .findFirst()
        .orElseThrow();
  }

  /** Returns the state of another map that lies in the same place, or -1. */
  public static int samePlace(World from, int state, World to) {
    return to.board().stateAt(0, from.board().rowOf(state), from.board().columnOf(state));
  }

  /** Says why a game cannot be played in a world, if it cannot. */
  public static Optional<String> fault(World world) {
    Model model = intended(world);
    if (world.level().isEmpty()) {
      return Optional.of("this task needs a world with a map");
    }
    if (model.starts() != 1) {
      return Optional.of("this task needs a map with exactly one S");
    }
    boolean exits =
        IntStream.range(0, model.states())
            .anyMatch(state -> world.board().terrainOf(state) == Terrain.EXIT);
    return model.mostOutcomes() > 1 || exits
        ? Optional.of("this task takes no tile with an exit, or with several places to land")
        : Optional.empty();
  }
}
