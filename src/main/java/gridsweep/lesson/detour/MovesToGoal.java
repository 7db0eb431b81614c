package gridsweep.lesson.detour;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.solver.Model;
import gridsweep.world.World;

/** The fewest moves to a goal, from each state at each turn, by backward induction. */
final class MovesToGoal {
  private final DetourPuzzle puzzle;

  /** By turn and state. The last row also holds for later turns, when nothing changes any more. */
  private final int[][] moves;

  MovesToGoal(DetourPuzzle puzzle, int lastChange) {
    this.puzzle = puzzle;
    moves = new int[lastChange + 1][];
    World last = puzzle.worldAt(lastChange);
    moves[lastChange] = GridMoves.fewestMoves(puzzle.intended(last), state -> isGoal(last, state));
    for (int turn = lastChange - 1; turn >= 1; turn--) {
      moves[turn] = beforeNextTurn(turn);
    }
  }

  /** Returns more than any puzzle allows if there is no way. */
  int from(int turn, int state) {
    return state < 0 ? GridMoves.NEVER : moves[Math.min(turn, moves.length - 1)][state];
  }

  private int[] beforeNextTurn(int turn) {
    World world = puzzle.worldAt(turn);
    World after = puzzle.worldAt(turn + 1);
    Model model = puzzle.intended(world);
    int[] later = new int[model.states()];
    for (int state = 0; state < later.length; state++) {
      int then = model.terminal(state) ? -1 : GridMoves.samePlace(world, state, after);
      // A goal that comes to the agent counts only if a turn is left.
      later[state] = isGoal(world, state) ? 0 : Math.max(1, from(turn + 1, then));
    }
    int[] fewest = new int[later.length];
    for (int state = 0; state < fewest.length; state++) {
      fewest[state] = later[state] == 0 ? 0 : GridMoves.backup(model, later, state);
    }
    return fewest;
  }

  /** Most states are not terminal, and that is much quicker to ask. */
  private static boolean isGoal(World world, int state) {
    return world.model().terminal(state) && world.isGoal(state);
  }
}
