package gridsweep.view.board;

import gridsweep.view.figure.Box;
import gridsweep.view.figure.Drawing;
import gridsweep.view.figure.Lettering;
import gridsweep.view.figure.Outline;
import gridsweep.view.theme.Swatch;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A policy on a table in a figure: a line between the areas of different actions, and each name
 * once.
 */
record BandDrawing(CellStyles styles, int layer, Box grid) {
  private static final int LONGEST_NAME = 12;

  /** A cell of an area, and how many of its four sides are borders. */
  private record AreaCell(Box box, Swatch swatch, int borders) {}

  private String action(int row, int column) {
    int state = styles.board().stateAt(layer, row, column);
    return state < 0 || Double.isNaN(styles.cells().value(state))
        ? ""
        : styles.cells().label(state, LONGEST_NAME);
  }

  void draw(Drawing drawing) {
    Board board = styles.board();
    double width = grid.width() / board.columns();
    double height = grid.height() / board.rows();
    Outline lines = new Outline();
    Map<String, List<AreaCell>> areas = new LinkedHashMap<>();
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        Box box = new Box(grid.x() + column * width, grid.y() + row * height, width, height);
        String name = action(row, column);
        int borders = 0;
        for (Direction way : Direction.STRAIGHT) {
          borders += name.equals(action(row + way.rowStep(), column + way.columnStep())) ? 0 : 1;
        }
        areas
            .computeIfAbsent(name, unused -> new ArrayList<>())
            .add(new AreaCell(box, styles.at(layer, row, column).swatch(), borders));
        if (column > 0 && !name.equals(action(row, column - 1))) {
          lines.move(box.x(), box.y()).line(box.x(), box.bottom());
        }
        if (row > 0 && !name.equals(action(row - 1, column))) {
          lines.move(box.x(), box.y()).line(box.right(), box.y());
        }
      }
    }
    drawing.stroke(lines, drawing.foreground(), areas.size() > 4 ? 0.6 : 1.5);
    double size = Math.max(13, Math.min(22, width));
    List<Box> named = new ArrayList<>();
    areas.forEach(
        (name, area) -> {
          AreaCell at = clearest(area, named);
          named.add(at.box.inset(-size));
          drawing.text(
              at.box.middleX(),
              at.box.middleY(),
              name,
              Lettering.of(size, CellDrawing.textOn(at.swatch)).bold());
        });
  }

  /** Returns a cell that is away from other names, then from the borders, then near the centre. */
  private static AreaCell clearest(List<AreaCell> area, List<Box> named) {
    double x = area.stream().mapToDouble(cell -> cell.box.x()).average().orElse(0);
    double y = area.stream().mapToDouble(cell -> cell.box.y()).average().orElse(0);
    return area.stream()
        .min(
            Comparator.comparingDouble(
                    (AreaCell cell) ->
                        Math.rint(named.stream().mapToDouble(cell.box::overlap).sum()))
                .thenComparingInt(AreaCell::borders)
                .thenComparingDouble(cell -> Math.hypot(cell.box.x() - x, cell.box.y() - y)))
        .orElseThrow();
  }
}
