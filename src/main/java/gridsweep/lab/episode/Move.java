package gridsweep.lab.episode;

import gridsweep.solver.Model;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.world.Actions;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import gridsweep.world.board.Terrain;
import gridsweep.world.board.TrackBoard;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.Slip;
import gridsweep.world.grid.Tile;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One move, for display: the action that was chosen, and its outcome.
 *
 * @param went the way that the agent really moved, if it can be told
 */
public record Move(
    World world,
    int from,
    int action,
    int to,
    double reward,
    Effect effect,
    @Nullable Direction went) {
  /** What came of a move. */
  public enum Effect {
    AS_MEANT(""),
    SLIP("slip"),
    BUMP("bump"),
    WIND("wind"),
    JUMP("jump"),
    CRASH("crash"),
    /** Onto a cell that sends the agent elsewhere. */
    FALL("fall");

    private final String word;

    Effect(String word) {
      this.word = word;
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
            Effect.AS_MEANT,
            null);
    if (world.board() instanceof TrackBoard track
        && plain.to != plain.from
        && track.layerOf(plain.to) == 0
        && track.terrainOf(plain.to) == Terrain.START) {
      return plain.as(Effect.CRASH, null);
    }
    boolean onMap = !world.board().directions().isEmpty() && plain.to != Model.END;
    return plain.meant().filter(meant -> onMap).map(plain::explained).orElse(plain);
  }

  public static Terrain terrain(Board board, int state) {
    return board.terrain(board.layerOf(state), board.rowOf(state), board.columnOf(state));
  }

  private Optional<Direction> meant() {
    return Direction.named(world.model().actionName(from, action));
  }

  private Move explained(Direction meant) {
    Board board = world.board();
    if (terrain(board, from) == Terrain.JUMP) {
      return as(Effect.JUMP, null);
    }
    int target = board.neighbour(from, meant);
    Optional<Direction> fall =
        Stream.concat(Stream.of(meant), Stream.of(Direction.values()))
            .filter(this::fellTowards)
            .findFirst();
    if (fall.isPresent()) {
      return as(Effect.FALL, fall.get());
    }
    if (to == target) {
      return as(Effect.AS_MEANT, meant);
    }
    if (to == from && target < 0) {
      return as(Effect.BUMP, meant);
    }
    boolean calm = board.wind(board.columnOf(from)) == 0;
    if (to == from && calm) {
      return as(Effect.SLIP, blockedSlip(meant));
    }
    Direction went =
        Stream.of(Direction.values())
            .filter(way -> board.neighbour(from, way) == to)
            .findAny()
            .orElse(null);
    return as(calm ? Effect.SLIP : Effect.WIND, went);
  }

  /** Returns the way of a slip that left the agent in place, if only one could have. */
  private @Nullable Direction blockedSlip(Direction meant) {
    Slip slip = world.level().orElseThrow().slip();
    List<Direction> blocked =
        Stream.of(Direction.values())
            .filter(way -> world.board().neighbour(from, way) < 0 && chance(slip, meant, way) > 0)
            .toList();
    return blocked.size() == 1 && slip.stay() == 0 ? blocked.get(0) : null;
  }

  private static double chance(Slip slip, Direction meant, Direction way) {
    int along = meant.rowStep() * way.rowStep() + meant.columnStep() * way.columnStep();
    int leftwards = meant.rowStep() * way.columnStep() - meant.columnStep() * way.rowStep();
    if (along == 0) {
      return leftwards > 0 ? slip.left() : slip.right();
    }
    return along < 0 && leftwards == 0 ? slip.back() : 0;
  }

  private boolean fellTowards(Direction way) {
    Board board = world.board();
    int cell = board.neighbour(from, way);
    if (cell < 0 || terrain(board, cell) != Terrain.CLIFF) {
      return false;
    }
    Level level = world.level().orElseThrow();
    Tile tile = level.tileAt(board.rowOf(cell), board.columnOf(cell));
    boolean sentHere =
        tile.send().indexOf(board.symbol(0, board.rowOf(to), board.columnOf(to))) >= 0;
    boolean walkable =
        to == from
            || Stream.of(Direction.values()).anyMatch(other -> board.neighbour(from, other) == to);
    return sentHere
        && (!walkable || reward == Objects.requireNonNullElse(tile.enter(), level.stepReward()));
  }

  private Move as(Effect other, @Nullable Direction way) {
    return new Move(world, from, action, to, reward, other, way);
  }

  /** Returns the action's arrow, or else its name. */
  public String symbol() {
    return Actions.symbol(world.model(), from, action);
  }

  /** Returns what came of the move in a word or two: {@code ↓ slip}, or the next state's name. */
  public String result() {
    if (effect == Effect.AS_MEANT && went == null) {
      return to == Model.END ? "end" : world.model().stateName(to);
    }
    return ((went == null ? "·" : went.arrow()) + " " + effect.word).strip();
  }

  private String slipped() {
    if (went == null) {
      return to == from ? "slipped and stayed at " : "slipped to ";
    }
    return "went " + went.arrow() + (to == from ? " and bumped at " : " to ");
  }

  /** Returns {@code Meant →, went ↓ to 1,0}, with no full stop. */
  public String sentence() {
    if (to == Model.END) {
      return "Took " + symbol();
    }
    String there = world.model().stateName(to);
    String meant = "Meant " + symbol() + ", ";
    return switch (effect) {
      case AS_MEANT ->
          went == null
              ? "Took " + symbol() + ", now at " + there
              : "Went " + symbol() + " to " + there;
      case SLIP -> meant + slipped() + there;
      case BUMP -> meant + "bumped at " + there;
      case WIND -> meant + (to == from ? "was held by the wind at " : "was blown to ") + there;
      case JUMP -> "Jumped to " + there;
      case CRASH -> "Crashed, and back on the starting line";
      case FALL ->
          meant + "fell " + Objects.requireNonNull(went).arrow() + " and was sent to " + there;
    };
  }
}
