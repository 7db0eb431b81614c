package gridsweep.feature.editor.ui;

import gridsweep.view.board.Viewport;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;

/** A cell of the board, whether or not it holds a state. */
record BoardCell(int layer, int row, int column) {
  static BoardCell at(Viewport viewport) {
    return new BoardCell(viewport.layer(), viewport.row(), viewport.column());
  }

  BoardCell next(Direction direction) {
    return new BoardCell(layer, row + direction.rowStep(), column + direction.columnStep());
  }

  /** Returns the first step towards another cell, along a path with no diagonal steps. */
  Direction towards(BoardCell other) {
    int down = other.row - row;
    int right = other.column - column;
    if (Math.abs(down) > Math.abs(right)) {
      return down > 0 ? Direction.DOWN : Direction.UP;
    }
    return right > 0 ? Direction.RIGHT : Direction.LEFT;
  }

  int state(Board board) {
    return board.stateAt(layer, row, column);
  }

  String name() {
    return row + "," + column;
  }
}
