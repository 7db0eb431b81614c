package gridsweep.lesson.detour;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.solver.Model;
import gridsweep.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** The rules of one puzzle: the world for which the table is right, and what then happens to it. */
public final class DetourPuzzle {
  public static final int MOST_MOVES = 200;

  private final World first;
  private final List<WorldChange> changes;
  private final int backupsPerTurn;
  private final int moves;
  private final MovesToGoal toGoal;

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
    toGoal = new MovesToGoal(this, changes.isEmpty() ? 1 : changes.get(changes.size() - 1).turn());
    int fewest = toGoal.from(1, start());
    this.moves = moves.orElse(fewest <= MOST_MOVES ? fewest : 0);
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
    return intended(world).next(state, action, 0);
  }

  Model intended(World world) {
    return intended.computeIfAbsent(world, GridMoves::intended);
  }

  /** Returns the start as a state of the first turn's world, or -1 if it has been closed. */
  int start() {
    return GridMoves.samePlace(first, first.model().start(0), worldAt(1));
  }

  /** Tells whether some moves would still arrive in time from a state of this turn's world. */
  boolean inTime(int turn, int state) {
    return turn - 1 + toGoal.from(turn, state) <= moves;
  }
}
