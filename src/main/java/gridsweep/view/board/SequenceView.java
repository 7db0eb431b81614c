package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Rect;
import gridsweep.view.chart.Axis;
import gridsweep.view.chart.Chart;
import gridsweep.view.chart.Series;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Role;
import gridsweep.world.Actions;
import gridsweep.world.board.Board;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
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
    boolean both = hasChoices() && canvas.height() >= 10;
    List<Rect> parts = canvas.area().splitRows(both ? 2 : 1);
    Rect plot = chart(valueAxis()).series(values("")).plot(canvas.region(parts.get(0)));
    if (both) {
      actions().plot(canvas.region(parts.get(1)));
    }
    viewport.spanStates(
        new Rect(plot.x(), plot.y(), plot.width(), canvas.height()),
        model.states(),
        board.columns());
  }

  /** Returns one chart of the values of all these maps, and one of the last map's actions. */
  static List<FigurePanel> panels(List<Heatmap> maps) {
    List<SequenceView> views =
        maps.stream()
            .map(
                map ->
                    new SequenceView(
                        map.world().model(), map.world().board(), map.cells(), new Viewport()))
            .toList();
    SequenceView last = views.get(views.size() - 1);
    ColourScale scale = maps.stream().map(Heatmap::scale).reduce(ColourScale::and).orElseThrow();
    // The scale keeps the axis still from frame to frame, but it may come from a sample.
    DoubleSummaryStatistics range =
        DoubleStream.concat(
                DoubleStream.of(scale.low(), scale.high()),
                views.stream().flatMapToDouble(view -> view.shown().mapToDouble(view.cells::value)))
            .filter(Double::isFinite)
            .summaryStatistics();
    Chart chart = last.chart(Axis.linear("").between(range.getMin(), range.getMax()));
    for (int i = 0; i < maps.size(); i++) {
      chart.series(views.get(i).values(maps.size() > 1 ? maps.get(i).title() : ""));
    }
    String title = maps.get(0).title();
    FigurePanel values = chart.panel(maps.size() > 1 || title.isEmpty() ? "value" : title);
    return last.hasChoices() ? List.of(values, last.actions().panel("")) : List.of(values);
  }

  private IntStream shown() {
    return IntStream.range(0, model.states()).filter(this::isShown);
  }

  private boolean isShown(int state) {
    return !model.terminal(state) && !cells.hidden(0, board.rowOf(state), board.columnOf(state));
  }

  private Series values(String name) {
    return new Series(
        name,
        IntStream.range(0, model.states()).mapToDouble(this::number).toArray(),
        IntStream.range(0, model.states())
            .mapToDouble(s -> isShown(s) ? cells.value(s) : Double.NaN)
            .toArray());
  }

  private Axis valueAxis() {
    boolean anyLoss = shown().anyMatch(state -> cells.value(state) < 0);
    return Axis.linear("").between(anyLoss ? Double.NaN : 0, Double.NaN);
  }

  private boolean hasChoices() {
    return model.pairs() > model.nonTerminalStates()
        && shown().anyMatch(state -> cells.actions(state).length > 0);
  }

  private Chart actions() {
    List<String> words = words();
    DoubleStream.Builder xs = DoubleStream.builder();
    DoubleStream.Builder ys = DoubleStream.builder();
    for (int state : shown().toArray()) {
      for (int action : cells.actions(state)) {
        String name = model.actionName(state, action);
        xs.add(number(state));
        ys.add(NumberUtils.toDouble(name, words.indexOf(name)));
      }
    }
    Series ties = new Series("", xs.build().toArray(), ys.build().toArray());
    return chart(Axis.linear(caption(words))).series(ties.scattered(), Role.SECOND_SERIES);
  }

  private double number(int state) {
    return board.sequence().isEmpty() ? state : NumberUtils.toDouble(model.stateName(state), state);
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
    String counted =
        board.sequence().isEmpty() ? "state, in the order of the model" : board.sequence();
    Chart chart =
        new Chart(Axis.linear(counted).between(number(0), number(model.states() - 1)), up)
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
