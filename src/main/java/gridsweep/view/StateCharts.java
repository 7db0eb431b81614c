package gridsweep.view;

import gridsweep.solver.Model;
import gridsweep.world.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/** A board that is one long numbered row, as charts of its values and of all its tied actions. */
record StateCharts(Model model, Board board, Cells cells, Viewport viewport) {
  private static final int LEAST_COLUMNS = 24;
  private static final int MOST_COLUMNS = 2000;
  private static final int MARGIN = 5;

  static boolean suit(Board board) {
    return !board.isMap()
        && board.rows() == 1
        && !board.columnAxis().isEmpty()
        && board.columns() >= LEAST_COLUMNS
        && board.columns() <= MOST_COLUMNS;
  }

  void draw(Canvas canvas) {
    int columns = board.columns();
    double[] xs = IntStream.range(0, columns).asDoubleStream().toArray();
    double[] values = new double[columns];
    List<double[]> choices = new ArrayList<>();
    for (int column = 0; column < columns; column++) {
      int state = board.stateAt(0, 0, column);
      boolean shown = state >= 0 && !model.terminal(state) && !cells.hidden(0, 0, column);
      values[column] = shown ? cells.value(state) : Double.NaN;
      for (int action : shown ? cells.actions(state) : new int[0]) {
        choices.add(
            new double[] {column, NumberUtils.toDouble(model.actionName(state, action), action)});
      }
    }
    boolean both = !choices.isEmpty() && canvas.height() >= 10;
    List<Rect> parts = canvas.area().splitRows(both ? 2 : 1);
    Rect plot = chart("").series(new Series("", xs, values)).plot(canvas.region(parts.get(0)));
    if (both) {
      Series ties =
          new Series(
              "",
              choices.stream().mapToDouble(point -> point[0]).toArray(),
              choices.stream().mapToDouble(point -> point[1]).toArray());
      chart("actions, with all ties")
          .series(ties.scattered(), Role.SECOND_SERIES)
          .plot(canvas.region(parts.get(1)));
    }
    viewport.spanColumns(new Rect(plot.x(), plot.y(), plot.width(), canvas.height()), columns);
  }

  private Chart chart(String caption) {
    Chart chart =
        new Chart(
                Axis.linear(board.columnAxis()).between(0, board.columns() - 1),
                Axis.linear(caption))
            .margin(MARGIN);
    for (int column = 0; column < board.columns(); column++) {
      int state = board.stateAt(0, 0, column);
      Mark mark = state < 0 ? Mark.NONE : cells.mark(state);
      if (viewport.hasCursorAt(0, 0, column)) {
        chart.marker(column, board.columnLabel(column), Role.STRONG);
      } else if (mark.urgent()) {
        chart.marker(column, mark.glyph() + board.columnLabel(column), Role.WARNING);
      }
    }
    return chart;
  }
}
