package gridsweep.lesson.detour;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.solver.Model;
import gridsweep.world.World;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** The rules of one puzzle: the world for which the table is right, and what then happens to it. */
public final class DetourPuzzle {
  public static final int MOST_MOVES = 200;

  private final World first;
  private final List<WorldChange> changes;
  private final int backupsPerTurn;
  private final int moves;

  /** The moves of each world when nothing slips. */
  private final Map<World, Model> intended = new HashMap<>();

  /**
   * Takes worlds of one size, in which {@link GridMoves#fault} finds none.
   *
   * @param changes in the order of their turns
   * @param moves how many the agent has; by default, the fewest in which it could arrive, or 0
   */
  public DetourPuzzle(
      World first, List<WorldChange> changes, int backupsPerTurn, OptionalInt moves) {
    this.first = first;
    this.changes = changes;
    this.backupsPerTurn = backupsPerTurn;
    this.moves = moves.orElseGet(this::fewestMoves);
  }

  public World first() {
    return first;
  }

  public List<WorldChange> changes() {
    return changes;
  }

  public int backupsPerTurn() {
    return backupsPerTurn;
  }

  public int moves() {
    return moves;
  }

  public World worldAt(int turn) {
    World world = first;
    for (WorldChange change : changes) {
      world = change.turn() <= turn ? change.world() : world;
    }
    return world;
  }

  /** Returns where a move leads, as a state of the same turn's world. */
  int next(World world, int state, int action) {
    return intended.computeIfAbsent(world, GridMoves::intended).next(state, action, 0);
  }

  /** Returns the start as a state of the first turn's world, or -1 if it has been closed. */
  int start() {
    return GridMoves.samePlace(first, first.model().start(0), worldAt(1));
  }

  /** Most states are not terminal, and that is much quicker to ask. */
  private static boolean isGoal(World world, int state) {
    return world.model().terminal(state) && world.isGoal(state);
  }

  /** A breadth-first search through the changing world. */
  private int fewestMoves() {
    Set<Integer> reached = Set.of(start());
    Set<Integer> seenAfterChanges = new HashSet<>();
    for (int turn = 1; turn <= MOST_MOVES && !reached.isEmpty(); turn++) {
      World world = worldAt(turn);
      if (world.equals(worldAt(MOST_MOVES))) {
        seenAfterChanges.addAll(reached);
      }
      Set<Integer> further = new HashSet<>();
      for (int state : reached) {
        for (int action = 0; state >= 0 && action < world.model().actions(state); action++) {
          int next = next(world, state, action);
          if (isGoal(world, next)) {
            return turn;
          }
          further.add(GridMoves.samePlace(world, next, worldAt(turn + 1)));
        }
      }
      further.removeAll(seenAfterChanges);
      reached = further;
    }
    return 0;
  }

  /** Returns, for each turn, the states from which some moves would still arrive in time. */
  BitSet[] inTime() {
    BitSet[] inTime = new BitSet[moves + 2];
    Arrays.setAll(inTime, turn -> new BitSet());
    for (int turn = moves; turn >= 1; turn--) {
      World world = worldAt(turn);
      World after = worldAt(turn + 1);
      for (int state = 0; state < world.model().states(); state++) {
        for (int action = 0; action < world.model().actions(state); action++) {
          int next = next(world, state, action);
          int then = GridMoves.samePlace(world, next, after);
          if (isGoal(world, next)
              || (then >= 0
                  && (inTime[turn + 1].get(then) || (turn < moves && isGoal(after, then))))) {
            inTime[turn].set(state);
          }
        }
      }
    }
    return inTime;
  }
}
