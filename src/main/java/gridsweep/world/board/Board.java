package gridsweep.world.board;

import java.util.List;

/** Where a world's states sit: layers of rows of cells. Every look-up takes constant time. */
public interface Board {
  default int layers() {
    return 1;
  }

  /** How many pictures of layers stand side by side on the screen. */
  default int panes() {
    return layers();
  }

  int rows();

  int columns();

  /** The state in a cell, or -1 for a cell that has none or is off the board. */
  int stateAt(int layer, int row, int column);

  default int layerOf(int state) {
    return 0;
  }

  int rowOf(int state);

  int columnOf(int state);

  /** What a cell is; {@link Terrain#VOID} off the board. */
  Terrain terrain(int layer, int row, int column);

  default Terrain terrainOf(int state) {
    return terrain(layerOf(state), rowOf(state), columnOf(state));
  }

  /** The cell's character in the map. */
  default char symbol(int layer, int row, int column) {
    return stateAt(layer, row, column) < 0 ? ' ' : '.';
  }

  /** How many cells the wind pushes up in a column. */
  default int wind(int column) {
    return 0;
  }

  /** The directions in which an agent moves between cells; none if the cells are not places. */
  default List<Direction> directions() {
    return List.of();
  }

  /** The state that a move in one of the {@link #directions} aims at, or -1. */
  default int neighbour(int state, Direction direction) {
    return -1;
  }

  /** Whether a reader needs the row and column labels to tell which state a cell holds. */
  default boolean needsLabels() {
    return true;
  }

  /** Whether the rows and the columns each count something, as in a table of two variables. */
  default boolean hasTwoAxes() {
    return !rowAxis().isEmpty() && !columnAxis().isEmpty();
  }

  /** How many entries a program's flat array for this board has. On a map, walls count. */
  int cells();

  /** A state's index in that array. */
  default int cellOf(int state) {
    return state;
  }

  /** What the states count, if they are one run of numbers that the rows merely wrap; or "". */
  default String sequence() {
    return "";
  }

  default String layerName(int layer) {
    return "";
  }

  default String rowLabel(int row) {
    return Integer.toString(row);
  }

  default String columnLabel(int column) {
    return Integer.toString(column);
  }

  /** What the rows count, or "" when they need no caption. */
  default String rowAxis() {
    return "";
  }

  /** What the columns count, or "" when they need no caption. */
  default String columnAxis() {
    return "";
  }

  default boolean contains(int layer, int row, int column) {
    return layer >= 0
        && layer < layers()
        && row >= 0
        && row < rows()
        && column >= 0
        && column < columns();
  }
}
