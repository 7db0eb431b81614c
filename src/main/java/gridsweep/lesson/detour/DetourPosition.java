package gridsweep.lesson.detour;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A moment of play.
 *
 * @param agent its state in the table's world, or -1 if its cell has closed under it
 * @param backupsLeft in this turn
 * @param spent the backups of all turns
 * @param previous the position before the last backup or step
 * @param backedUp the state of that backup, or -1 after a step
 */
public record DetourPosition(
    DetourPuzzle puzzle,
    DetourTable table,
    int turn,
    int agent,
    int backupsLeft,
    int spent,
    @Nullable DetourPosition previous,
    int backedUp) {

  public static DetourPosition start(DetourPuzzle puzzle) {
    return start(puzzle, DetourTable.optimal(puzzle.first()));
  }

  static DetourPosition start(DetourPuzzle puzzle, DetourTable right) {
    DetourTable table = right.carriedTo(puzzle.worldAt(1));
    return new DetourPosition(
        puzzle, table, 1, puzzle.start(), puzzle.backupsPerTurn(), 0, null, -1);
  }

  public World world() {
    return table.world();
  }

  public boolean arrived() {
    return world().isGoal(agent);
  }

  public boolean over() {
    return agent < 0 || world().model().terminal(agent) || turn > puzzle.moves();
  }

  /** Tells whether the agent's last step has left it where it was. */
  public boolean bumped() {
    return previous != null
        && backedUp < 0
        && agent >= 0
        && !world().model().terminal(agent)
        && GridMoves.samePlace(previous.world(), previous.agent, world()) == agent;
  }

  public DetourPosition backUp(int state) {
    return new DetourPosition(
        puzzle, table.backedUp(state), turn, agent, backupsLeft - 1, spent + 1, this, state);
  }

  /** Returns where the agent's greedy step leads. */
  public int nextState() {
    return puzzle.next(world(), agent, table.greedy(agent));
  }

  /** Ends the turn: the agent steps, and unless that ends the game, the world may change. */
  public DetourPosition step() {
    int next = nextState();
    boolean ends = world().model().terminal(next) || turn == puzzle.moves();
    World after = ends ? world() : puzzle.worldAt(turn + 1);
    return new DetourPosition(
        puzzle,
        table.carriedTo(after),
        turn + 1,
        GridMoves.samePlace(world(), next, after),
        puzzle.backupsPerTurn(),
        spent,
        this,
        -1);
  }

  /** Returns how the game ends if there are no more backups. */
  public DetourPosition end() {
    DetourPosition position = this;
    while (!position.over()) {
      position = position.step();
    }
    return position;
  }

  /** Returns the positions from the start to this one. */
  public List<DetourPosition> history() {
    List<DetourPosition> history = new ArrayList<>();
    for (DetourPosition position = this; position != null; position = position.previous) {
      history.add(position);
    }
    Collections.reverse(history);
    return history;
  }
}
