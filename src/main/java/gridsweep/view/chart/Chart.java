package gridsweep.view.chart;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.LabelRow;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.canvas.Widget;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Lines between two axes. Add what it shows, then draw it in braille dots or in a figure. */
public final class Chart implements Widget {
  private static final String SYMBOLS = "●▲■◆";

  /** A series, with the number of its colour in a figure. */
  record Trace(Series series, Role role, char symbol, int colour) {}

  record Band(Series lows, Series highs, int colour) {}

  record Rule(double at, String label, Role role) {}

  private final Axis across;
  private final Axis up;
  private final List<Trace> traces = new ArrayList<>();
  private final List<Band> bands = new ArrayList<>();
  private final Map<Double, String> tickNames = new TreeMap<>();
  private final List<Rule> markers = new ArrayList<>();
  private final List<Rule> references = new ArrayList<>();
  private int leastMargin;

  public Chart(Axis across, Axis up) {
    this.across = across;
    this.up = up;
  }

  /** Returns the glyph that ends the line of a named series, counting from zero. */
  public static char symbol(int index) {
    return SYMBOLS.charAt(index % SYMBOLS.length());
  }

  /** Adds a series in the next colour. */
  public Chart series(Series series) {
    traces.add(
        new Trace(series, Role.series(traces.size()), symbol(named().size()), traces.size()));
    return this;
  }

  public Chart series(Series series, Role role) {
    traces.add(new Trace(series, role, symbol(named().size()), role.seriesNumber()));
    return this;
  }

  /** Shades the space between two lines, in the colour of the next series. The xs must ascend. */
  public Chart band(double[] xs, double[] lows, double[] highs) {
    bands.add(new Band(new Series("", xs, lows), new Series("", xs, highs), traces.size()));
    return this;
  }

  /** Adds a vertical line with a label. */
  public Chart marker(double x, String label) {
    return marker(x, label, Role.GOOD);
  }

  public Chart marker(double x, String label, Role role) {
    if (!Double.isNaN(x)) {
      markers.add(new Rule(x, label, role));
    }
    return this;
  }

  /** Adds a horizontal line with a label. */
  public Chart reference(double y, String label) {
    if (!Double.isNaN(y)) {
      references.add(new Rule(y, label, Role.DIM));
    }
    return this;
  }

  /** Keeps this many columns for the numbers on the left, so that stacked charts line up. */
  public Chart margin(int columns) {
    leastMargin = columns;
    return this;
  }

  /** Names a place on the horizontal axis of a figure, which then shows no other numbers. */
  public Chart tick(double x, String name) {
    tickNames.put(x, name);
    return this;
  }

  /** Returns the chart for a figure. The name is its title, or labels an axis that has none. */
  public FigurePanel panel(String name) {
    return up.label().isEmpty()
        ? new ChartPanel(this, "", name)
        : new ChartPanel(this, name, up.label());
  }

  List<Trace> traces() {
    return traces;
  }

  List<Band> bands() {
    return bands;
  }

  List<Rule> markers() {
    return markers;
  }

  List<Rule> references() {
    return references;
  }

  Map<Double, String> tickNames() {
    return tickNames;
  }

  Axis coveredAcross() {
    return across.covering(DoubleStream.concat(all().flatMapToDouble(Chart::xs), at(markers)));
  }

  Axis coveredUp() {
    return up.covering(DoubleStream.concat(all().flatMapToDouble(Chart::ys), at(references)));
  }

  @Override
  public void draw(Canvas canvas) {
    plot(canvas);
  }

  /** Draws the chart and returns the part of the screen that lies between its axes. */
  public Rect plot(Canvas canvas) {
    Axis x = coveredAcross();
    Axis y = coveredUp();
    Line key = key(canvas.width());
    int top = key.width() > 0 && canvas.height() > 4 ? 1 : 0;
    int rows = canvas.height() - top - (canvas.height() > 2 ? 1 : 0);
    List<Double> ticks = y.ticks(rows / 2);
    int widest = ticks.stream().mapToInt(tick -> y.text(tick).length()).max().orElse(0);
    int margin = Math.max(leastMargin, widest) + 1;
    Canvas inside = canvas.region(margin, top, canvas.width() - margin, rows);
    if (inside.width() > 0 && rows > 0) {
      canvas.region(0, 0, canvas.width(), top).text(0, 0, key);
      drawUpAxis(canvas.region(0, top, margin, rows), y, ticks);
      drawAcrossAxis(canvas.region(margin, top + rows, inside.width(), 1), x);
      PlotArea plot = new PlotArea(inside, x, y);
      bands.forEach(band -> plot.band(band.lows, band.highs));
      references.forEach(rule -> plot.horizontal(rule.at, rule.role));
      markers.forEach(rule -> plot.vertical(rule.at, rule.role));
      traces.forEach(trace -> plot.trace(trace.series, trace.role));
      plot.showTraces();
      if (named().size() > 1) {
        named().forEach(trace -> plot.end(trace.series, trace.symbol, trace.role));
      }
      markers.forEach(rule -> plot.labelVertical(rule.at, rule.label, rule.role));
      references.forEach(rule -> plot.labelHorizontal(rule.at, rule.label, rule.role));
    }
    return inside.bounds();
  }

  private Line key(int width) {
    Line key = up.label().isEmpty() ? Line.EMPTY : Line.of(up.label() + "  ", Role.DIM);
    if (named().size() < 2) {
      return key.fit(width + 2);
    }
    Line names = names(width);
    if (key.width() + names.width() <= width + 2) {
      return key.then(names);
    }
    return names.width() <= width + 2 ? names : names((width + 2) / named().size() - 4);
  }

  private Line names(int widthOfEach) {
    Line names = Line.EMPTY;
    for (Trace trace : named()) {
      Line name = Line.of(trace.series.name(), trace.role).fit(widthOfEach);
      names = names.then(trace.symbol + " ", trace.role).then(name).then("  ", Role.PLAIN);
    }
    return names;
  }

  private static void drawUpAxis(Canvas margin, Axis axis, List<Double> ticks) {
    int edge = margin.width() - 1;
    margin.fill(new Rect(edge, 0, 1, margin.height()), '│', margin.theme().style(Role.BORDER));
    BitSet taken = new BitSet();
    for (double tick : ticks) {
      int row = margin.height() - 1 - axis.place(tick, 4 * margin.height()) / 4;
      if (!taken.get(row)) {
        taken.set(row);
        margin.region(0, row, edge, 1).textRight(0, axis.text(tick), Role.DIM);
        margin.text(edge, row, "┤", Role.BORDER);
      }
    }
  }

  private static void drawAcrossAxis(Canvas row, Axis axis) {
    LabelRow labels = new LabelRow(row, 0);
    List<Double> ticks = axis.ticks(row.width() / 10);
    for (int i = 0; i < ticks.size(); i++) {
      int column = axis.place(ticks.get(i), 2 * row.width()) / 2;
      labels.centre(column, axis.text(ticks.get(i)), Role.DIM);
      if (i == 1 && !axis.label().isEmpty()) {
        labels.centre(row.width() / 2, " " + axis.label() + " ", Role.DIM);
      }
    }
  }

  List<Trace> named() {
    return traces.stream().filter(trace -> !trace.series.name().isEmpty()).toList();
  }

  private Stream<Series> all() {
    return Stream.concat(
        traces.stream().map(Trace::series),
        bands.stream().flatMap(band -> Stream.of(band.lows, band.highs)));
  }

  private static DoubleStream xs(Series series) {
    return DoubleStream.of(series.xs());
  }

  private static DoubleStream ys(Series series) {
    return DoubleStream.of(series.ys());
  }

  private static DoubleStream at(List<Rule> rules) {
    return rules.stream().mapToDouble(Rule::at);
  }
}
