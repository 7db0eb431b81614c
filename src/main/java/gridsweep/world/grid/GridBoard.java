package gridsweep.world.grid;

import gridsweep.solver.StateNames;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import gridsweep.world.board.Terrain;
import java.util.List;

/** A map's open cells, numbered in reading order and named {@code row,column}. */
final class GridBoard implements Board, StateNames {
  private final TileMap map;
  private final Moves moves;
  private final int rows;
  private final int columns;
  private final Terrain[] terrains;
  private final int[] stateByCell;
  private final int[] cellByState;

  GridBoard(TileMap map, Moves moves) {
    this.map = map;
    this.moves = moves;
    rows = map.rows();
    columns = map.columns();
    terrains = new Terrain[map.tileSet().size()];
    int states = 0;
    for (int kind = 0; kind < terrains.length; kind++) {
      terrains[kind] = map.tileSet().get(kind).terrain();
      states += terrains[kind] == Terrain.WALL ? 0 : map.count(kind);
    }
    stateByCell = new int[map.cells()];
    cellByState = new int[states];
    for (int cell = 0, state = 0; cell < stateByCell.length; cell++) {
      if (terrains[map.kind(cell)] == Terrain.WALL) {
        stateByCell[cell] = -1;
      } else {
        cellByState[state] = cell;
        stateByCell[cell] = state++;
      }
    }
  }

  int states() {
    return cellByState.length;
  }

  @Override
  public int cells() {
    return stateByCell.length;
  }

  @Override
  public int cellOf(int state) {
    return cellByState[state];
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public int columns() {
    return columns;
  }

  @Override
  public int stateAt(int layer, int row, int column) {
    return contains(layer, row, column) ? stateByCell[row * columns + column] : -1;
  }

  @Override
  public int rowOf(int state) {
    return cellByState[state] / columns;
  }

  @Override
  public int columnOf(int state) {
    return cellByState[state] % columns;
  }

  @Override
  public Terrain terrain(int layer, int row, int column) {
    return contains(layer, row, column) ? terrains[map.kind(row * columns + column)] : Terrain.VOID;
  }

  @Override
  public char symbol(int layer, int row, int column) {
    int symbol = contains(layer, row, column) ? map.at(row, column).symbol() : ' ';
    return Character.isBmpCodePoint(symbol) ? (char) symbol : '*';
  }

  @Override
  public int wind(int column) {
    return moves.windIn(column);
  }

  @Override
  public List<Direction> directions() {
    return moves.diagonals() ? List.of(Direction.values()) : Direction.STRAIGHT;
  }

  @Override
  public int neighbour(int state, Direction direction) {
    return stateAt(0, rowOf(state) + direction.rowStep(), columnOf(state) + direction.columnStep());
  }

  @Override
  public boolean needsLabels() {
    return false;
  }

  @Override
  public String name(int state) {
    return rowOf(state) + "," + columnOf(state);
  }

  @Override
  public int state(String name) {
    int comma = name.indexOf(',');
    if (comma < 0) {
      return -1;
    }
    try {
      int row = Integer.parseInt(name.substring(0, comma).strip());
      return stateAt(0, row, Integer.parseInt(name.substring(comma + 1).strip()));
    } catch (NumberFormatException notACell) {
      return -1;
    }
  }
}
