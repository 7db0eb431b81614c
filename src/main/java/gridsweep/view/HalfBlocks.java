package gridsweep.view;

import gridsweep.view.Faces.Face;
import gridsweep.world.Board;
import gridsweep.world.Terrain;

/** Draws a board that is too large for text, with two cells or squares of cells a character. */
record HalfBlocks(Faces faces, Viewport viewport, Window window) {
  void draw() {
    Canvas canvas = window.canvas();
    int stride = window.zoom().stride();
    for (int y = 0; y < canvas.height(); y++) {
      for (int x = 0; x < canvas.width(); x++) {
        int row = window.top() + 2 * y * stride;
        int column = window.left() + x * stride;
        Swatch upper = swatch(row, column, stride);
        boolean odd = row + stride >= window.top() + window.rows();
        if (!canvas.theme().hasHalfBlocks()) {
          putWhole(x, y, upper, odd ? upper : swatch(row + stride, column, stride));
        } else if (odd) {
          canvas.put(x, y, '▀', Style.PLAIN.ink(upper.colour()));
        } else {
          canvas.put(x, y, '▀', swatch(row + stride, column, stride).text().ink(upper.colour()));
        }
      }
    }
    if (faces.cells().banded()) {
      new BandLabels(faces, window).draw();
    }
    if (viewport.cursorShown() && viewport.layer() == window.layer()) {
      Style cursor = faces.palette().of(Paint.CURSOR).strong();
      canvas.put(window.x(viewport.column()), window.y(viewport.row()), '+', cursor);
    }
  }

  /** Draws two cells where a character has one colour at most: walls by its shape. */
  private void putWhole(int x, int y, Swatch upper, Swatch lower) {
    Canvas canvas = window.canvas();
    Palette palette = faces.palette();
    Swatch wall = palette.of(Paint.WALL);
    Swatch shown = upper.equals(wall) || palette.standsOut(lower) ? lower : upper;
    int walls = (upper.equals(wall) ? 1 : 0) + (lower.equals(wall) ? 2 : 0);
    if (walls == 0 || palette.standsOut(shown)) {
      canvas.put(x, y, shade(shown, faces.board()), shown.text());
    } else {
      String shapes = canvas.theme().look().unicode() ? " ▀▄█" : " \"_#";
      canvas.put(x, y, shapes.charAt(walls), shown.text());
    }
  }

  /** Returns what stands for a colour. On a map it is faint, so that it is not taken for a wall. */
  static char shade(Swatch swatch, Board board) {
    int step = board.isMap() ? "░▒▓".indexOf(swatch.shade()) : -1;
    return step < 0 ? swatch.shade() : ".:*".charAt(step);
  }

  private Swatch swatch(int row, int column, int stride) {
    int layer = window.layer();
    int lastRow = Math.min(row + stride, faces.board().rows()) - 1;
    int lastColumn = Math.min(column + stride, faces.board().columns()) - 1;
    // Goals often lie in a corner, where sampling alone would miss them.
    if (faces.board().terrain(layer, lastRow, lastColumn) == Terrain.GOAL) {
      return faces.at(layer, lastRow, lastColumn).swatch();
    }
    Face face = faces.at(layer, row, column);
    // Scattered walls and holes would only speckle an overview, so look for a value nearby.
    for (int i = 1; i < Math.min(stride * stride, 9) && face.sign() != null; i++) {
      int side = Math.min(stride, 3);
      face =
          faces.at(
              layer, Math.min(lastRow, row + i / side), Math.min(lastColumn, column + i % side));
    }
    // A backup may read every cell, and its marks would then hide the whole picture.
    if (face.mark() != Mark.NONE && face.mark() != Mark.READ) {
      return faces.palette().of(Paint.of(face.mark()));
    }
    return face.tag() == 'S' ? faces.palette().of(Paint.START) : face.swatch();
  }
}
