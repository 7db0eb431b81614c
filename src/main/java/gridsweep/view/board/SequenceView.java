package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Rect;
import gridsweep.view.chart.Axis;
import gridsweep.view.chart.Chart;
import gridsweep.view.chart.Series;
import gridsweep.view.theme.Role;
import gridsweep.world.Actions;
import gridsweep.world.board.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/** A sequence of numbered states, as charts of its values and of all its tied actions. */
record SequenceView(Model model, Board board, Cells cells, Viewport viewport) implements BoardView {
  private static final int LEAST_ROWS = 4;
  private static final int MARGIN = 5;
  private static final int STATES_LOOKED_AT = 100;

  /** A chart reads every state in each frame. */
  private static final int MOST_STATES = 5000;

  @Override
  public boolean suits(Canvas canvas) {
    return !board.sequence().isEmpty()
        && !viewport.zoomedIn()
        && model.states() <= MOST_STATES
        && canvas.height() >= LEAST_ROWS;
  }

  @Override
  public void draw(Canvas canvas, Canvas border) {
    int states = model.states();
    double[] xs = IntStream.range(0, states).mapToDouble(this::number).toArray();
    double[] values = new double[states];
    List<double[]> choices = new ArrayList<>();
    List<String> words = words();
    for (int state = 0; state < states; state++) {
      boolean shown =
          !model.terminal(state) && !cells.hidden(0, board.rowOf(state), board.columnOf(state));
      values[state] = shown ? cells.value(state) : Double.NaN;
      for (int action : shown ? cells.actions(state) : new int[0]) {
        String name = model.actionName(state, action);
        choices.add(new double[] {xs[state], NumberUtils.toDouble(name, words.indexOf(name))});
      }
    }
    boolean anyLoss = Arrays.stream(values).anyMatch(value -> value < 0);
    boolean both =
        model.pairs() > model.nonTerminalStates() && !choices.isEmpty() && canvas.height() >= 10;
    List<Rect> parts = canvas.area().splitRows(both ? 2 : 1);
    Rect plot =
        chart(Axis.linear("").between(anyLoss ? Double.NaN : 0, Double.NaN))
            .series(new Series("", xs, values))
            .plot(canvas.region(parts.get(0)));
    if (both) {
      Series ties =
          new Series(
              "",
              choices.stream().mapToDouble(point -> point[0]).toArray(),
              choices.stream().mapToDouble(point -> point[1]).toArray());
      chart(Axis.linear(caption(words)))
          .series(ties.scattered(), Role.SECOND_SERIES)
          .plot(canvas.region(parts.get(1)));
    }
    viewport.spanStates(
        new Rect(plot.x(), plot.y(), plot.width(), canvas.height()), states, board.columns());
  }

  private double number(int state) {
    return NumberUtils.toDouble(model.stateName(state), state);
  }

  /** An action that is a word gets its place among all such words. */
  private List<String> words() {
    return IntStream.range(0, Math.min(model.states(), STATES_LOOKED_AT))
        .boxed()
        .flatMap(state -> Actions.names(model, state).stream())
        .filter(name -> !NumberUtils.isParsable(name))
        .distinct()
        .toList();
  }

  private static String caption(List<String> words) {
    return words.isEmpty()
        ? "actions, with all ties"
        : IntStream.range(0, words.size())
            .mapToObj(i -> i + " " + words.get(i))
            .collect(Collectors.joining(", ", "actions: ", ""));
  }

  private Chart chart(Axis up) {
    Chart chart =
        new Chart(Axis.linear(board.sequence()).between(number(0), number(model.states() - 1)), up)
            .margin(MARGIN);
    for (int state = 0; state < model.states(); state++) {
      Mark mark = cells.mark(state);
      if (viewport.hasCursorAt(0, board.rowOf(state), board.columnOf(state))) {
        chart.marker(number(state), model.stateName(state), Role.STRONG);
      } else if (mark.urgent()) {
        chart.marker(number(state), mark.glyph() + model.stateName(state), Role.WARNING);
      }
    }
    return chart;
  }
}
