package gridsweep.view.board;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.LabelRow;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.Role;
import gridsweep.world.board.Board;
import java.util.stream.IntStream;

/** What stands round a layer's cells: a table's labels, or a map's wind. */
final class Margins {
  private static final int WINDS_LOOKED_AT = 400;

  private final Board board;
  private final int left;
  private final int above;
  private final int below;

  Margins(Board board, Cells cells, Canvas inside) {
    this.board = board;
    boolean labelled =
        board.needsLabels() && inside.height() >= 8 && inside.width() >= 16 * board.layers();
    int columns = Math.min(board.columns(), WINDS_LOOKED_AT);
    // Wind is part of what fog hides.
    boolean windy =
        IntStream.range(0, columns).anyMatch(c -> board.wind(c) != 0)
            && IntStream.range(0, columns)
                .noneMatch(c -> cells.hidden(0, 0, c) || cells.hidden(0, board.rows() - 1, c));
    int widest = Math.max(board.rowLabel(0).length(), board.rowLabel(board.rows() - 1).length());
    left = labelled ? Math.min(widest, 8) + 1 : 0;
    above =
        board.needsLabels() && (board.layers() > 1 || (labelled && !caption().isEmpty())) ? 1 : 0;
    below = labelled || (windy && inside.height() > board.rows()) ? 1 : 0;
  }

  /** Returns what is left of a layer's room for its cells. */
  Canvas inner(Canvas room) {
    return room.region(left, above, room.width() - left, room.height() - above - below);
  }

  private String caption() {
    return board.columnAxis().isEmpty()
        ? board.rowAxis()
        : "↕ " + board.rowAxis() + "  ↔ " + board.columnAxis();
  }

  void draw(Canvas room, VisibleCells visible) {
    Rect cells = visible.canvas().bounds();
    int x = cells.x() - room.bounds().x();
    int y = cells.y() - room.bounds().y();
    if (above > 0) {
      Line name =
          Line.of(board.layers() > 1 ? board.layerName(visible.layer()) + "  " : "", Role.STRONG);
      Line whole = name.then(caption(), Role.DIM);
      if (whole.width() <= room.width()) {
        room.textCentred(y - 1, whole);
      } else if (left == 0) {
        room.textCentred(y - 1, name);
      } else {
        int under = y + cells.height() + 1;
        boolean named = board.layers() > 1;
        room.textCentred(y - 1, name);
        room.textCentred(named ? under + 1 : y - 1, "↕ " + board.rowAxis(), Role.DIM);
        room.textCentred(under, "↔ " + board.columnAxis(), Role.DIM);
      }
    }
    int textRow = Math.max(0, (visible.zoom().height() - 2) / 2);
    for (int row = visible.top();
        left > 0 && row < visible.top() + visible.rows();
        row += Math.max(1, visible.zoom().rowsIn(1))) {
      room.region(x - left, y + visible.y(row) + textRow, left - 1, 1)
          .textRight(0, board.rowLabel(row), Role.DIM);
    }
    LabelRow labels = new LabelRow(room.region(0, y + cells.height(), room.width(), below), 0);
    int step =
        visible.zoom().width() > 2 || visible.columns() <= 10 ? 1 : 5 * visible.zoom().stride();
    for (int column = visible.left();
        below > 0 && column < visible.left() + visible.columns();
        column += step) {
      labels.centre(
          x + visible.x(column) + (visible.zoom().width() - 1) / 2, under(column), Role.DIM);
    }
  }

  private String under(int column) {
    int wind = board.wind(column);
    return board.needsLabels()
        ? board.columnLabel(column)
        : wind == 0 ? "" : (wind > 0 ? "↑" : "↓") + Math.abs(wind);
  }
}
