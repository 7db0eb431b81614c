package gridsweep.world.answer;

/** A way in which a learner's grid may lie, compared with the world's. */
public enum Arrangement {
  UPRIGHT(""),
  TRANSPOSED("the grid is transposed: rows and columns have changed places"),
  UPSIDE_DOWN("the grid is flipped top to bottom"),
  MIRRORED("the grid is flipped left to right"),
  HALF_TURN("the grid is flipped both ways"),
  CLOCKWISE("the grid is turned a quarter clockwise"),
  ANTICLOCKWISE("the grid is turned a quarter anticlockwise");

  private final String description;

  Arrangement(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  /** Returns where a cell of a grid of this size comes in the learner's reading order. */
  int position(int cell, int rows, int columns) {
    int row = cell / columns;
    int column = cell % columns;
    return switch (this) {
      case UPRIGHT -> cell;
      case TRANSPOSED -> column * rows + row;
      case UPSIDE_DOWN -> (rows - 1 - row) * columns + column;
      case MIRRORED -> row * columns + (columns - 1 - column);
      case HALF_TURN -> rows * columns - 1 - cell;
      case CLOCKWISE -> column * rows + (rows - 1 - row);
      case ANTICLOCKWISE -> (columns - 1 - column) * rows + row;
    };
  }
}
