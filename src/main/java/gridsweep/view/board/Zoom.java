package gridsweep.view.board;

import java.util.ArrayList;
import java.util.List;

/**
 * The room that a cell gets. With a height of 0 cells are half blocks, and each half block stands
 * for a square of {@code stride} cells a side.
 */
record Zoom(int width, int height, int stride) {
  private static final int WIDEST = 24;
  private static final int TALLEST = 10;
  private static final List<Zoom> TILES =
      List.of(tile(2, 1), tile(4, 2), tile(6, 2), tile(8, 3), tile(10, 5), tile(16, 7));

  private static Zoom tile(int width, int height) {
    return new Zoom(width, height, 1);
  }

  /** Returns the largest zoom at which all of a board fits. */
  static Zoom fitting(int rows, int columns, int width, int height) {
    int across = width / columns;
    int down = height / rows;
    if (across >= 2 && down >= 1) {
      int tall = Math.min(Math.min(down, TALLEST), across / 2 + (across >= 5 ? 1 : 0));
      return tile(Math.min(Math.min(across, WIDEST), Math.max(7, 3 * tall)), tall);
    }
    int stride = Math.max(ceiling(columns, width), ceiling(rows, 2 * height));
    return across == 1 && down >= 1 ? tile(1, 1) : new Zoom(1, 0, stride);
  }

  private static int ceiling(int count, int room) {
    return (count + Math.max(1, room) - 1) / Math.max(1, room);
  }

  /** Returns the zooms from this one inwards. */
  List<Zoom> levels() {
    List<Zoom> levels = new ArrayList<>(List.of(this));
    for (int next = stride / 2; next >= 1; next /= 2) {
      levels.add(new Zoom(1, 0, next));
    }
    TILES.stream().filter(next -> next.width > width && next.height >= height).forEach(levels::add);
    return levels;
  }

  boolean inHalfBlocks() {
    return height == 0;
  }

  /** Returns the board's rows that fit, and so the row that lies this far down the screen. */
  int rowsIn(int screenRows) {
    return inHalfBlocks() ? 2 * screenRows * stride : screenRows / height;
  }

  int columnsIn(int screenColumns) {
    return screenColumns / width * stride;
  }

  int screenRows(int rows) {
    return inHalfBlocks() ? ceiling(rows, 2 * stride) : rows * height;
  }

  int screenColumns(int columns) {
    return ceiling(columns, stride) * width;
  }
}
