package gridsweep.lesson.detour;

import gridsweep.command.Numbers;
import gridsweep.lesson.generation.GridMoves;
import gridsweep.lesson.generation.RandomMap;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import gridsweep.world.World;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.Tile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A position's table, the agent's way if nothing more is done, and the changes to come. A fallen
 * bridge or a shut gate is drawn as a cell, so that it does not pass for any other wall.
 */
public final class DetourCells implements Cells {
  private final DetourPosition position;
  private final World world;
  private final World drawn;
  private final Set<Integer> ahead = new HashSet<>();

  public DetourCells(DetourPosition position) {
    this.position = position;
    world = position.world();
    drawn = withClosedCells(position.puzzle(), world);
    for (DetourPosition later = position; !later.over(); later = later.step()) {
      ahead.add(GridMoves.samePlace(later.world(), later.nextState(), world));
    }
  }

  private static World withClosedCells(DetourPuzzle puzzle, World world) {
    Level level = world.level().orElseThrow();
    List<World> all = new ArrayList<>(List.of(puzzle.first()));
    puzzle.changes().forEach(change -> all.add(change.world()));
    for (World other : all) {
      for (int state = 0; state < other.model().states(); state++) {
        int row = other.board().rowOf(state);
        int column = other.board().columnOf(state);
        if (level.tileAt(row, column).wall()) {
          level = level.withTiles(row, column, row, column, Tile.FLOOR);
        }
      }
    }
    return World.of(world.name(), level);
  }

  /** Returns the world whose states these cells are. */
  public World drawn() {
    return drawn;
  }

  public DetourPosition position() {
    return position;
  }

  private int real(int cell) {
    return GridMoves.samePlace(drawn, cell, world);
  }

  @Override
  public double value(int cell) {
    return real(cell) < 0 ? Double.NaN : position.table().value(real(cell));
  }

  @Override
  public String label(int cell, int width) {
    if (real(cell) < 0) {
      return "shut";
    }
    double value = value(cell);
    String label = value == Math.rint(value) ? Numbers.brief(value) : Numbers.fit(value, width);
    // The agent's mark hides that its own cell is stale.
    return real(cell) == position.agent() && isStale(cell) && label.length() < width
        ? label + Mark.STALE.glyph()
        : label;
  }

  private boolean isStale(int cell) {
    return !position.over() && position.table().stale().contains(real(cell));
  }

  @Override
  public int[] actions(int cell) {
    return real(cell) < 0 || world.model().terminal(real(cell))
        ? new int[0]
        : new int[] {position.table().greedy(real(cell))};
  }

  /** A cell that is going to change shows the turn. */
  @Override
  public String note(int cell, int width) {
    int turn = turnOfChange(cell);
    if (turn > 0) {
      return (becomesGoal(cell) ? "★t" : "t") + turn;
    }
    Double toll = tileAt(world, cell).enter();
    if (toll == null) {
      return "";
    }
    // Beside a value, a bare negative number would pass for another.
    return toll < 0 ? "$" + Numbers.brief(-toll) : "+" + Numbers.brief(toll);
  }

  @Override
  public String prize(int cell) {
    return turnOfChange(cell) == 0 ? "" : "to t" + turnOfChange(cell);
  }

  private boolean becomesGoal(int cell) {
    return position.puzzle().changes().stream()
        .anyMatch(
            change -> change.turn() > position.turn() && tileAt(change.world(), cell).terminal());
  }

  private Tile tileAt(World of, int cell) {
    return of.level().orElseThrow().tileAt(drawn.board().rowOf(cell), drawn.board().columnOf(cell));
  }

  private int turnOfChange(int cell) {
    return position.puzzle().changes().stream()
        .filter(change -> change.turn() > position.turn() && !position.over())
        .filter(change -> !tileAt(change.world(), cell).equals(tileAt(world, cell)))
        .mapToInt(WorldChange::turn)
        .findFirst()
        .orElse(0);
  }

  @Override
  public Mark mark(int cell) {
    int state = real(cell);
    if (state < 0) {
      return isBumped(cell) ? Mark.WRONG : Mark.CLOSED;
    }
    if (state == position.agent()) {
      return Mark.AGENT;
    }
    if (isStale(cell)) {
      return Mark.STALE;
    }
    return ahead.contains(state) && !world.model().terminal(state) ? Mark.TRAIL : Mark.NONE;
  }

  /** A closed cell flashes when the agent runs up to it. */
  private boolean isBumped(int cell) {
    int agent = position.agent() < 0 ? cell : GridMoves.samePlace(world, position.agent(), drawn);
    return RandomMap.distance(drawn.board(), agent, cell) <= 1;
  }
}
