package gridsweep.view;

import gridsweep.command.Numbers;
import gridsweep.world.Board;
import gridsweep.world.World;
import java.util.List;

/** A board in a box, with a legend. Drawing costs by the size of the box, never of the world. */
public record Heatmap(World world, Cells cells, Scale scale, Viewport viewport, String title)
    implements Widget {
  private static final int LEGEND_STEPS = 12;

  @Override
  public void draw(Canvas canvas) {
    Canvas inside = canvas.box(title);
    Board board = world.board();
    if (inside.width() == 0 || inside.height() == 0) {
      return;
    }
    StateCharts charts = new StateCharts(world.model(), board, cells, viewport);
    if (charts.suit(inside)) {
      charts.draw(inside);
      return;
    }
    Margins margins = new Margins(board, cells, inside);
    List<Canvas> rooms =
        inside.area().splitColumns(board.layers()).stream().map(inside::region).toList();
    Faces faces = new Faces(board, cells, scale, canvas.theme().palette());
    List<Window> windows = viewport.layOut(board, rooms.stream().map(margins::inner).toList());
    for (Window window : windows) {
      if (window.zoom().inHalfBlocks()) {
        new HalfBlocks(faces, viewport, window).draw();
      } else {
        new Tiles(world.model(), faces, viewport, window).draw();
      }
      margins.draw(rooms.get(window.layer()), window);
    }
    Canvas border = canvas.region(1, canvas.height() - 1, canvas.width() - 2, 1);
    String where = where(windows.get(0));
    boolean overview = windows.get(0).zoom().inHalfBlocks();
    if (drawLegend(border, border.width() - where.length(), overview) + where.length()
        <= border.width()) {
      border.textRight(0, where, Role.DIM);
    }
  }

  private String where(Window window) {
    Board board = world.board();
    if (window.rows() < board.rows() || window.columns() < board.columns()) {
      String ways =
          (window.left() > 0 ? "←" : "")
              + (window.top() > 0 ? "↑" : "")
              + (window.top() + window.rows() < board.rows() ? "↓" : "")
              + (window.left() + window.columns() < board.columns() ? "→" : "");
      return " from " + window.top() + "," + window.left() + " " + ways + " ";
    }
    return window.zoom().stride() > 1 ? " 1:" + window.zoom().stride() + " " : "";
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
      char shade = overview ? HalfBlocks.shade(swatch, world.board()) : swatch.shade();
      border.put(x++, 0, shade, swatch.text());
    }
    return border.text(x, 0, high, Role.DIM);
  }
}
