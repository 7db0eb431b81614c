package gridsweep.lesson.generation;

import gridsweep.solver.Model;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What the games ask of a map. */
public final class GridMoves {
  /** More moves than any way takes. */
  public static final int NEVER = Integer.MAX_VALUE / 2;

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

  /** Returns each state's fewest moves to a target: value iteration, sweeping to and fro. */
  public static int[] fewestMoves(Model intended, IntPredicate target) {
    int[] fewest = new int[intended.states()];
    Arrays.setAll(fewest, state -> target.test(state) ? 0 : NEVER);
    for (boolean changed = true, backwards = true; changed; backwards = !backwards) {
      changed = false;
      for (int i = 0; i < fewest.length; i++) {
        int state = backwards ? fewest.length - 1 - i : i;
        int backup = backup(intended, fewest, state);
        if (backup < fewest[state]) {
          fewest[state] = backup;
          changed = true;
        }
      }
    }
    return fewest;
  }

  /** Returns a state's fewest moves, given those that are left after one. */
  public static int backup(Model intended, int[] later, int state) {
    int fewest = NEVER;
    for (int action = intended.actions(state) - 1; action >= 0; action--) {
      fewest = Math.min(fewest, 1 + later[intended.next(state, action, 0)]);
    }
    return fewest;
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
