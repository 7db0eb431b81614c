package gridsweep.view;

import gridsweep.world.Board;
import gridsweep.world.Direction;
import gridsweep.world.World;

/** A board's first layer as plain text. */
public record Heatmap(World world, Cells cells, Scale scale, Viewport viewport, String title)
    implements Widget {
  @Override
  public void draw(Canvas canvas) {
    Canvas inside = canvas.box(title);
    Board board = world.board();
    int width = Math.max(3, inside.width() / board.columns());
    int height = Math.max(1, inside.height() / board.rows());
    viewport.cell = new Rect(inside.bounds().x(), inside.bounds().y(), width, height);
    for (int row = 0; row < Math.min(board.rows(), inside.height()); row++) {
      for (int column = 0; column < Math.min(board.columns(), inside.width()); column++) {
        int state = board.stateAt(0, row, column);
        if (state >= 0 && !cells.hidden(0, row, column)) {
          boolean selected =
              viewport.cursorShown && viewport.row() == row && viewport.column() == column;
          Canvas cell = inside.region(column * width, row * height, width, height);
          cell.text(
              0,
              0,
              cells.mark(state).glyph() + cells.label(state, width - 1),
              selected ? Role.SELECTED : Role.PLAIN);
          int x = 1;
          for (int action : cells.actions(state)) {
            String name = world.model().actionName(state, action);
            x = cell.text(x, 1, Direction.named(name).map(Direction::arrow).orElse(name), Role.DIM);
          }
        }
      }
    }
  }
}
