package gridsweep.world.grid;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a level into a model. */
public final class GridCompiler {
  private static final List<Direction> DIRECTIONS = List.of(Direction.values());
  private static final int KIND_BITS = 7;
  private static final long SCATTER = 0x9E3779B97F4A7C15L;
  private static final int MOST_PATTERNS = 10_000;

  /** One way in which an action can turn out, before walls and wind. */
  private record Displacement(int rows, int columns, double probability) {}

  private final TileMap map;
  private final Moves moves;
  private final GridBoard board;
  private final double bumpReward;
  private final String[] actionNames;
  private final Displacement[][] stepsByAction;
  private final Tile[] tiles;
  private final int[][] jumps;
  private final int[][] sends;
  private final int[] roomAbove;
  private final int[] roomBelow;
  private final ModelBuilder model;

  /** The present state's neighbours in each direction, and then itself. */
  private final int[] around;

  /** The same for the first state with each pattern of tiles around it. */
  private final Map<Long, int[]> patterns = new HashMap<>();

  private GridCompiler(Level level, GridBoard board) {
    this.board = board;
    map = level.map();
    moves = level.moves();
    bumpReward = moves.bumpReward() == null ? moves.stepReward() : moves.bumpReward();
    actionNames = new String[moves.actions()];
    stepsByAction = new Displacement[moves.actions()][];
    for (int action = 0; action < actionNames.length; action++) {
      Direction direction = DIRECTIONS.get(action);
      actionNames[action] = direction.label();
      stepsByAction[action] = steps(direction, moves.slip());
    }
    int kinds = map.tileSet().size();
    tiles = new Tile[kinds];
    jumps = new int[kinds][];
    sends = new int[kinds][];
    for (int kind = 0; kind < kinds; kind++) {
      tiles[kind] = map.count(kind) == 0 ? Tile.FLOOR : map.tileSet().get(kind).tile();
      jumps[kind] = Landings.states(map, board, tiles[kind].jump());
      sends[kind] = Landings.states(map, board, tiles[kind].send());
    }
    roomAbove = room(-1);
    roomBelow = room(1);
    model = new ModelBuilder(board.states());
    around = new int[actionNames.length + 1];
  }

  static Model compile(Level level, GridBoard board) {
    GridCompiler compiler = new GridCompiler(level, board);
    for (int state = 0; state < board.states(); state++) {
      compiler.addState(state);
    }
    return compiler.model.build(level.gamma(), board);
  }

  /** Refuses a level that has no model, or too large a one, without building it. */
  public static void check(String name, Level level, Limits limits) {
    TileMap map = level.map();
    int actions = level.moves().actions();
    long perCell = (long) actions * steps(Direction.UP, level.slip()).length;
    long outcomes = 0;
    for (int kind = 0; kind < map.tileSet().size(); kind++) {
      TileSet.SymbolTile entry = map.tileSet().get(kind);
      Tile tile = entry.tile();
      if (map.count(kind) > 0 && !tile.wall()) {
        String fault = Landings.fault(map, entry);
        if (fault != null) {
          throw new BadInputException(name + ": " + fault);
        }
        long own = tile.jump().isEmpty() ? perCell : (long) actions * map.countMarked(tile.jump());
        outcomes += map.count(kind) * (own + perCell * map.countMarked(tile.send()));
      }
    }
    if (outcomes == 0) {
      throw new BadInputException(name + ": every cell of the map is a wall");
    }
    Limits.check(name, map.cells(), limits.states(), "cells in the map");
    Limits.check(name, outcomes, limits.outcomes(), "outcomes of moves");
  }

  private static Displacement[] steps(Direction ahead, Slip slip) {
    Direction right = ahead.turnedRight();
    List<Displacement> steps = new ArrayList<>();
    steps.add(new Displacement(ahead.rowStep(), ahead.columnStep(), slip.intended()));
    steps.add(new Displacement(-right.rowStep(), -right.columnStep(), slip.left()));
    steps.add(new Displacement(right.rowStep(), right.columnStep(), slip.right()));
    steps.add(new Displacement(-ahead.rowStep(), -ahead.columnStep(), slip.back()));
    steps.add(new Displacement(0, 0, slip.stay()));
    steps.removeIf(step -> step.probability == 0);
    return steps.toArray(new Displacement[0]);
  }

  private void addState(int state) {
    int kind = map.kind(board.cellOf(state));
    Tile tile = tiles[kind];
    if (tile.start()) {
      model.start(state, 1);
    }
    long pattern = pattern(state);
    int[] earlier = pattern < 0 ? null : patterns.get(pattern);
    if (earlier != null) {
      model.stateLike(earlier[actionNames.length], next -> counterpart(next, earlier));
      return;
    } else if (pattern >= 0 && patterns.size() < MOST_PATTERNS) {
      patterns.put(pattern, around.clone());
    }
    model.state();
    if (tile.exit() != null) {
      model.action("exit");
      model.outcome(Model.END, 1, tile.exit());
    } else if (!tile.terminal()) {
      int row = board.rowOf(state);
      int column = board.columnOf(state);
      for (int action = 0; action < actionNames.length; action++) {
        model.action(actionNames[action]);
        if (jumps[kind].length > 0) {
          land(jumps[kind], 1, tile.leave() == null ? moves.stepReward() : tile.leave());
        } else {
          for (Displacement step : stepsByAction[action]) {
            addMove(state, row, column, tile, step);
          }
        }
      }
    }
  }

  /** Numbers the tiles around a state. Returns -1 if its moves depend on more than those. */
  private long pattern(int state) {
    int row = board.rowOf(state);
    int column = board.columnOf(state);
    for (int i = 0; i < actionNames.length; i++) {
      Direction direction = DIRECTIONS.get(i);
      around[i] = board.stateAt(0, row + direction.rowStep(), column + direction.columnStep());
    }
    around[actionNames.length] = state;
    boolean local = moves.windIn(column) == 0 && tiles.length < 1 << KIND_BITS;
    long pattern = 0;
    for (int near : around) {
      int kind = near < 0 ? -1 : map.kind(board.cellOf(near));
      local &= kind < 0 || jumps[kind].length + sends[kind].length == 0;
      pattern = (pattern << KIND_BITS) + kind + 1;
    }
    // An odd factor keeps the patterns distinct, and scatters their hash codes.
    return local ? (pattern * SCATTER) & Long.MAX_VALUE : -1;
  }

  private int counterpart(int next, int[] earlier) {
    for (int i = 0; next != Model.END && i < around.length; i++) {
      if (earlier[i] == next) {
        return around[i];
      }
    }
    return Model.END;
  }

  private void addMove(int state, int fromRow, int fromColumn, Tile from, Displacement step) {
    int next = board.stateAt(0, fromRow + step.rows, fromColumn + step.columns);
    double reward = next < 0 ? bumpReward : moves.stepReward();
    next = blown(next < 0 ? state : next, moves.windIn(fromColumn));
    int kind = map.kind(board.cellOf(next));
    Double enter = tiles[kind].enter();
    if (from.leave() != null) {
      reward = from.leave();
    } else if (next != state && enter != null) {
      reward = enter;
    }
    if (next != state && sends[kind].length > 0) {
      land(sends[kind], step.probability, reward);
    } else {
      model.outcome(next, step.probability, reward);
    }
  }

  /** Where the wind leaves an agent; a negative wind blows down. */
  private int blown(int state, int wind) {
    if (wind == 0) {
      return state;
    }
    int rise = wind > 0 ? Math.min(wind, roomAbove[state]) : Math.max(wind, -roomBelow[state]);
    return board.stateAt(0, board.rowOf(state) - rise, board.columnOf(state));
  }

  /** For each state, the open cells in a line above it (-1) or below it (1), if wind blows so. */
  private int[] room(int rowStep) {
    boolean blows = moves.wind().stream().anyMatch(wind -> Integer.signum(wind) == -rowStep);
    int[] room = new int[blows ? board.states() : 0];
    for (int i = 0; i < room.length; i++) {
      int state = rowStep < 0 ? i : room.length - 1 - i;
      int neighbour = board.stateAt(0, board.rowOf(state) + rowStep, board.columnOf(state));
      room[state] = neighbour < 0 ? 0 : room[neighbour] + 1;
    }
    return room;
  }

  private void land(int[] landings, double probability, double reward) {
    for (int landing : landings) {
      model.outcome(landing, probability / landings.length, reward);
    }
  }
}
