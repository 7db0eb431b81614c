package gridsweep.view;

/** The part of one layer that is on show: {@code rows} by {@code columns} cells from a corner. */
record Window(Canvas canvas, Zoom zoom, int layer, int top, int left, int rows, int columns) {
  /** Returns where a column's cells begin on the canvas. */
  int x(int column) {
    return (column - left) / zoom.stride() * zoom.width();
  }

  int y(int row) {
    return zoom.inHalfBlocks() ? (row - top) / (2 * zoom.stride()) : (row - top) * zoom.height();
  }
}
