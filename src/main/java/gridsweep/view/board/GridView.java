package gridsweep.view.board;

import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Swatch;
import gridsweep.world.board.Board;
import java.util.List;

/** A board as rows of coloured cells, with a legend. It suits every board. */
record GridView(Model model, Board board, Cells cells, ColourScale scale, Viewport viewport)
    implements BoardView {
  private static final int LEGEND_STEPS = 12;

  @Override
  public boolean suits(Canvas inside) {
    return true;
  }

  @Override
  public void draw(Canvas inside, Canvas border) {
    Margins margins = new Margins(board, cells, inside);
    List<Canvas> rooms =
        inside.area().splitColumns(board.layers()).stream().map(inside::region).toList();
    CellStyles styles = new CellStyles(board, cells, scale, inside.theme().palette());
    List<VisibleCells> layers = viewport.layOut(board, rooms.stream().map(margins::inner).toList());
    for (VisibleCells visible : layers) {
      if (visible.zoom().inHalfBlocks()) {
        new HalfBlocks(styles, viewport, visible).draw();
      } else {
        new Tiles(model, styles, viewport, visible).draw();
      }
      margins.draw(rooms.get(visible.layer()), visible);
    }
    String where = where(layers.get(0));
    boolean overview = layers.get(0).zoom().inHalfBlocks();
    if (drawLegend(border, border.width() - where.length(), overview) + where.length()
        <= border.width()) {
      border.textRight(0, where, Role.DIM);
    }
  }

  private String where(VisibleCells visible) {
    if (visible.rows() < board.rows() || visible.columns() < board.columns()) {
      String ways =
          (visible.left() > 0 ? "←" : "")
              + (visible.top() > 0 ? "↑" : "")
              + (visible.top() + visible.rows() < board.rows() ? "↓" : "")
              + (visible.left() + visible.columns() < board.columns() ? "→" : "");
      return " from " + visible.top() + "," + visible.left() + " " + ways + " ";
    }
    return visible.zoom().stride() > 1 ? " 1:" + visible.zoom().stride() + " " : "";
  }

  private int drawLegend(Canvas border, int room, boolean overview) {
    String low = " " + Numbers.rough(scale.low()) + " ";
    String high = " " + Numbers.rough(scale.high()) + " ";
    int steps = Math.min(LEGEND_STEPS, Math.max(4, room - low.length() - high.length()));
    if (cells.banded()
        || scale.low() == scale.high()
        || low.length() + steps + high.length() > border.width()) {
      return 0;
    }
    int x = border.text(0, 0, low, Role.DIM);
    for (int step = 0; step < steps; step++) {
      Swatch swatch = border.theme().palette().of(scale.at(step / (steps - 1.0)), scale);
      char shade = overview ? HalfBlocks.shade(swatch, board) : swatch.shade();
      border.put(x++, 0, shade, swatch.text());
    }
    return border.text(x, 0, high, Role.DIM);
  }
}
