package gridsweep.lab.play;

import gridsweep.lab.run.BackupTable;
import gridsweep.solver.Model;
import gridsweep.solver.mc.Episode;
import gridsweep.world.Board;
import gridsweep.world.Direction;
import gridsweep.world.Level;
import gridsweep.world.Terrain;
import gridsweep.world.Tile;
import gridsweep.world.World;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One move as an onlooker sees it: what was meant, and what came of it.
 *
 * @param went the way that the agent really moved, if it can be told
 */
public record Move(
    World world, int from, int action, int to, double reward, Kind kind, @Nullable Direction went) {
  /** What came of a move. */
  public enum Kind {
    AS_MEANT(""),
    SLIP("slip"),
    BUMP("bump"),
    WIND("wind"),
    JUMP("jump"),
    /** Onto a cell that sends the agent elsewhere. */
    FALL("fall");

    private final String word;

    Kind(String word) {
      this.word = word;
    }

    public String word() {
      return word;
    }
  }

  /**
   * Reads move {@code t} of an episode. The model keeps no cause, so it is told from the effect.
   */
  public static Move of(World world, Episode episode, int t) {
    Move plain =
        new Move(
            world,
            episode.state(t),
            episode.action(t),
            episode.state(t + 1),
            episode.reward(t),
            Kind.AS_MEANT,
            null);
    boolean onMap = world.board().isMap() && plain.to != Model.END;
    return plain.meant().filter(meant -> onMap).map(plain::explained).orElse(plain);
  }

  static Terrain terrain(Board board, int state) {
    return board.terrain(board.layerOf(state), board.rowOf(state), board.columnOf(state));
  }

  /** Returns the state next to another on a map, or -1 for a wall or the edge. */
  public static int beside(Board board, int state, Direction direction) {
    return board.stateAt(
        0,
        board.rowOf(state) + direction.rowStep(),
        board.columnOf(state) + direction.columnStep());
  }

  private Optional<Direction> meant() {
    return Direction.named(world.model().actionName(from, action));
  }

  private Move explained(Direction meant) {
    Board board = world.board();
    if (terrain(board, from) == Terrain.JUMP) {
      return as(Kind.JUMP, null);
    }
    int target = beside(board, from, meant);
    Optional<Direction> fall =
        Stream.concat(Stream.of(meant), Stream.of(Direction.values()))
            .filter(this::fellTowards)
            .findFirst();
    if (fall.isPresent()) {
      return as(Kind.FALL, fall.get());
    }
    if (to == target) {
      return as(Kind.AS_MEANT, meant);
    }
    if (to == from && target < 0) {
      return as(Kind.BUMP, meant);
    }
    Direction went =
        Stream.of(Direction.values())
            .filter(way -> beside(board, from, way) == to)
            .findAny()
            .orElse(null);
    return as(board.wind(board.columnOf(from)) == 0 ? Kind.SLIP : Kind.WIND, went);
  }

  private boolean fellTowards(Direction way) {
    Board board = world.board();
    int cell = beside(board, from, way);
    if (cell < 0 || terrain(board, cell) != Terrain.CLIFF) {
      return false;
    }
    Level level = world.level().orElseThrow();
    Tile tile = level.tileAt(board.rowOf(cell), board.columnOf(cell));
    boolean sentHere =
        tile.send().indexOf(board.symbol(0, board.rowOf(to), board.columnOf(to))) >= 0;
    boolean walkable =
        to == from
            || Stream.of(Direction.values()).anyMatch(other -> beside(board, from, other) == to);
    return sentHere
        && (!walkable || reward == Objects.requireNonNullElse(tile.enter(), level.stepReward()));
  }

  private Move as(Kind other, @Nullable Direction way) {
    return new Move(world, from, action, to, reward, other, way);
  }

  /** Returns the action's arrow, or else its name. */
  public String symbol() {
    return BackupTable.symbol(world.model(), from, action);
  }

  /** Returns {@code Meant →, went ↓ to 1,0}, with no full stop. */
  String told() {
    if (to == Model.END) {
      return "Took " + symbol();
    }
    String there = world.model().stateName(to);
    String meant = "Meant " + symbol() + ", ";
    return switch (kind) {
      case AS_MEANT ->
          went == null
              ? "Took " + symbol() + ", now at " + there
              : "Went " + symbol() + " to " + there;
      case SLIP ->
          meant
              + (went != null
                  ? "went " + went.arrow() + " to "
                  : to == from ? "slipped and stayed at " : "slipped to ")
              + there;
      case BUMP -> meant + "bumped and stayed at " + there;
      case WIND -> meant + (to == from ? "was held by the wind at " : "was blown to ") + there;
      case JUMP -> "Jumped to " + there;
      case FALL ->
          meant + "fell " + Objects.requireNonNull(went).arrow() + " and was sent to " + there;
    };
  }
}
