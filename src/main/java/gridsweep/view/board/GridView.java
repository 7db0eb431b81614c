package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.canvas.Canvas;
import gridsweep.world.board.Board;
import java.util.List;

/** A board as rows of coloured cells, with a legend. It suits every board. */
record GridView(Model model, CellStyles styles, Viewport viewport) implements BoardView {
  @Override
  public boolean suits(Canvas inside) {
    return true;
  }

  @Override
  public void draw(Canvas inside, Canvas border) {
    Board board = styles.board();
    Margins margins = new Margins(board, styles.cells(), inside);
    List<VisibleCells> layers = viewport.layOut(board, margins.rooms());
    for (VisibleCells visible : layers) {
      if (visible.zoom().inHalfBlocks()) {
        new HalfBlocks(styles, viewport, visible, (row, column) -> visible.layer()).draw();
      } else {
        new Tiles(model, styles, viewport, visible).draw();
      }
      margins.draw(visible);
    }
    ColourLegend.draw(border, styles, where(layers.get(0)), layers.get(0).zoom().inHalfBlocks());
  }

  private String where(VisibleCells visible) {
    Board board = styles.board();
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
}
