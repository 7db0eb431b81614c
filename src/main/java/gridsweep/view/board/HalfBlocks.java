package gridsweep.view.board;

import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.canvas.BrailleDots;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.theme.NamedColour;
import gridsweep.view.theme.Palette;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Style;
import gridsweep.view.theme.Swatch;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.function.IntBinaryOperator;

/** Draws a board that is too large for text, with two cells or squares of cells a character. */
record HalfBlocks(
    CellStyles styles, Viewport viewport, VisibleCells visible, IntBinaryOperator layerAt) {
  /** Beyond this many cells a half block, walls would be mere noise. */
  private static final int COARSEST_WALLS = 8;

  void draw() {
    Canvas canvas = visible.canvas();
    int stride = visible.zoom().stride();
    for (int y = 0; y < canvas.height(); y++) {
      for (int x = 0; x < canvas.width(); x++) {
        int row = visible.top() + 2 * y * stride;
        int column = visible.left() + x * stride;
        Swatch upper = swatch(row, column, stride);
        boolean odd = row + stride >= visible.top() + visible.rows();
        Swatch lower = odd ? upper : swatch(row + stride, column, stride);
        if (!canvas.theme().hasHalfBlocks()) {
          putWhole(x, y, upper, lower);
        } else if (odd) {
          canvas.put(x, y, '▀', Style.PLAIN.withForeground(upper.colour()));
        } else if (!drawDetail(x, y, upper, lower)) {
          canvas.put(x, y, '▀', lower.text().withForeground(upper.colour()));
        }
      }
    }
    if (styles.cells().banded()) {
      new BandLabels(styles, visible).draw();
    }
    if (viewport.cursorShown()
        && viewport.layer() == layerAt.applyAsInt(viewport.row(), viewport.column())) {
      Style cursor = styles.palette().of(NamedColour.CURSOR).strong();
      canvas.put(visible.x(viewport.column()), visible.y(viewport.row()), '+', cursor);
    }
  }

  /** Dots a character's walls or changed actions over its colour; false if it has none. */
  private boolean drawDetail(int x, int y, Swatch upper, Swatch lower) {
    Palette palette = styles.palette();
    int stride = visible.zoom().stride();
    if (palette.standsOut(upper) || palette.standsOut(lower) || stride > COARSEST_WALLS) {
      return false;
    }
    int row = visible.top() + 2 * y * stride;
    int column = visible.left() + x * stride;
    if (stride == 1) {
      CellStyle look = styles.at(layerAt.applyAsInt(row, column), row, column);
      boolean dotted =
          look.mark() == Mark.CHANGED && upper.equals(lower) && !styles.cells().banded();
      visible.canvas().put(x, y, '·', upper.strong());
      return dotted;
    }
    BrailleDots walls = new BrailleDots(1, 1);
    for (int down = 0; down < walls.height(); down++) {
      for (int across = 0; across < walls.width(); across++) {
        int atRow = row + down * stride / 2;
        int atColumn = column + across * stride / 2;
        Terrain terrain = styles.board().terrain(visible.layer(), atRow, atColumn);
        if ((terrain == Terrain.WALL || terrain == Terrain.HOLE)
            && !styles.cells().hidden(visible.layer(), atRow, atColumn)) {
          walls.line(across, down, across, down, Role.PLAIN);
        }
      }
    }
    Swatch ground = upper.equals(palette.of(NamedColour.WALL)) ? lower : upper;
    visible
        .canvas()
        .put(
            x,
            y,
            walls.glyph(0, 0),
            ground.strong().withForeground(palette.of(NamedColour.WALL).colour()));
    return !walls.isEmpty(0, 0);
  }

  /** Draws two cells where a character has one colour at most: walls by its shape. */
  private void putWhole(int x, int y, Swatch upper, Swatch lower) {
    Canvas canvas = visible.canvas();
    Palette palette = styles.palette();
    Swatch wall = palette.of(NamedColour.WALL);
    Swatch shown = upper.equals(wall) || palette.standsOut(lower) ? lower : upper;
    int walls = (upper.equals(wall) ? 1 : 0) + (lower.equals(wall) ? 2 : 0);
    if (walls == 0 || palette.standsOut(shown)) {
      canvas.put(x, y, shade(shown, styles.board()), shown.text());
    } else {
      String shapes = canvas.theme().look().unicode() ? " ▀▄█" : " \"_#";
      canvas.put(x, y, shapes.charAt(walls), shown.text());
    }
  }

  /** Returns what stands for a colour. On a map it is faint, so that it is not taken for a wall. */
  static char shade(Swatch swatch, Board board) {
    int step = board.needsLabels() ? -1 : "░▒▓".indexOf(swatch.shade());
    return step < 0 ? swatch.shade() : ".:*".charAt(step);
  }

  private Swatch swatch(int row, int column, int stride) {
    int layer = layerAt.applyAsInt(row, column);
    int lastRow = Math.min(row + stride, styles.board().rows()) - 1;
    int lastColumn = Math.min(column + stride, styles.board().columns()) - 1;
    // Goals often lie in a corner, where sampling alone would miss them.
    if (styles.board().terrain(layer, lastRow, lastColumn) == Terrain.GOAL) {
      return styles.at(layer, lastRow, lastColumn).swatch();
    }
    CellStyle look = styles.at(layer, row, column);
    // Scattered walls and holes would only speckle an overview, so look for a value nearby.
    for (int i = 1; i < Math.min(stride * stride, 9) && look.sign() != null; i++) {
      int side = Math.min(stride, 3);
      look =
          styles.at(
              layer, Math.min(lastRow, row + i / side), Math.min(lastColumn, column + i % side));
    }
    // A backup may read every cell, and an improvement change them all: their marks would hide the
    // picture.
    if (look.mark() != Mark.NONE && look.mark() != Mark.READ && look.mark() != Mark.CHANGED) {
      return styles.palette().of(look.mark().colour());
    }
    return look.tag() == 'S' ? styles.palette().of(NamedColour.START) : look.swatch();
  }
}
