package gridsweep.view;

import gridsweep.world.Board;

/** The cursor on a board that is drawn whole, at one size. */
public final class Viewport {
  private int layer;
  private int row;
  private int column;
  boolean cursorShown;
  Rect cell = new Rect(0, 0, 1, 1);

  public int layer() {
    return layer;
  }

  public int row() {
    return row;
  }

  public int column() {
    return column;
  }

  public void moveCursor(Board board, int rows, int columns) {
    row = Math.max(0, Math.min(board.rows() - 1, row + rows));
    column = Math.max(0, Math.min(board.columns() - 1, column + columns));
  }

  public void place(int newLayer, int newRow, int newColumn) {
    layer = newLayer;
    row = newRow;
    column = newColumn;
  }

  public void showCursor(boolean show) {
    cursorShown = show;
  }

  public void zoomIn() {}

  public void zoomOut() {}

  public void fit() {}

  public void follow(int toLayer, int toRow, int toColumn) {}

  public boolean pointAt(int x, int y) {
    place(0, (y - cell.y()) / cell.height(), (x - cell.x()) / cell.width());
    return true;
  }
}
