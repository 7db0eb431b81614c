package gridsweep.view.board;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.LabelRow;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.Role;
import gridsweep.world.board.Board;
import java.util.List;
import java.util.stream.IntStream;

/** What stands round a layer's cells: a table's labels, or a map's wind. */
final class Margins {
  private static final int WINDS_LOOKED_AT = 400;

  private final Board board;
  private final Canvas inside;
  private final int left;
  private final int above;
  private final int below;

  Margins(Board board, Cells cells, Canvas inside) {
    this.board = board;
    this.inside = inside;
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

  /** Returns the room for each layer's cells. The layers share one column of row labels. */
  List<Canvas> rooms() {
    int gap = board.layers() > 1 ? 2 : 0;
    Rect all = new Rect(left, above, inside.width() - left + gap, inside.height() - above - below);
    return all.splitColumns(board.layers()).stream()
        .map(room -> inside.region(room.x(), room.y(), room.width() - gap, room.height()))
        .toList();
  }

  private String caption() {
    return board.columnAxis().isEmpty()
        ? board.rowAxis()
        : "↕ " + board.rowAxis() + "  ↔ " + board.columnAxis();
  }

  private void drawCaptions(VisibleCells visible, int x, int y) {
    Canvas cells = visible.canvas();
    boolean named = board.layers() > 1;
    if (named) {
      // A name may overhang narrow cells, within its layer's share of the width.
      String name = board.layerName(visible.layer());
      int room = Math.min(x, (inside.width() / board.layers() - cells.width()) / 2 - 1);
      int overhang = Math.max(0, Math.min(room, (name.length() - cells.width() + 1) / 2));
      inside
          .region(x - overhang, y - 1, cells.width() + 2 * overhang, 1)
          .textCentred(0, name, Role.STRONG);
    }
    int captionRow = named ? y + cells.height() + 1 : y - 1;
    if (left == 0 || visible.layer() > 0) {
      return;
    }
    if (caption().length() <= inside.width()) {
      inside.textCentred(captionRow, caption(), Role.DIM);
    } else {
      inside.textCentred(captionRow, "↕ " + board.rowAxis(), Role.DIM);
      inside.textCentred(y + cells.height() + (named ? 2 : 1), "↔ " + board.columnAxis(), Role.DIM);
    }
  }

  void draw(VisibleCells visible) {
    Rect cells = visible.canvas().bounds();
    int x = cells.x() - inside.bounds().x();
    int y = cells.y() - inside.bounds().y();
    if (above > 0) {
      drawCaptions(visible, x, y);
    }
    int textRow = Math.max(0, (visible.zoom().height() - 2) / 2);
    for (int row = visible.top();
        left > 0 && visible.layer() == 0 && row < visible.top() + visible.rows();
        row += Math.max(1, visible.zoom().rowsIn(1))) {
      inside
          .region(x - left, y + visible.y(row) + textRow, left - 1, 1)
          .textRight(0, board.rowLabel(row), Role.DIM);
    }
    LabelRow labels = new LabelRow(inside.region(0, y + cells.height(), inside.width(), below), 0);
    int step =
        visible.zoom().width() > 2 || visible.columns() <= 10 ? 1 : 5 * visible.zoom().stride();
    for (int column = visible.left();
        below > 0 && column < visible.left() + visible.columns();
        column += step) {
      String label = under(column);
      int middle = (visible.zoom().width() - label.length() % 2) / 2;
      labels.centre(x + visible.x(column) + middle, label, Role.DIM);
    }
  }

  private String under(int column) {
    int wind = board.wind(column);
    return board.needsLabels()
        ? board.columnLabel(column)
        : wind == 0 ? "" : (wind > 0 ? "↑" : "↓") + Math.abs(wind);
  }
}
