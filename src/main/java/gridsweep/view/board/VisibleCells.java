package gridsweep.view.board;

import gridsweep.view.canvas.Canvas;

/** The part of one layer that is on show: {@code rows} by {@code columns} cells from a corner. */
record VisibleCells(Canvas canvas, Zoom zoom, int layer, int top, int left, int rows, int columns) {
  /** Returns where a column's cells begin on the canvas. */
  int x(int column) {
    return (column - left) / zoom.stride() * zoom.width();
  }

  int y(int row) {
    return zoom.inHalfBlocks() ? (row - top) / (2 * zoom.stride()) : (row - top) * zoom.height();
  }
}
