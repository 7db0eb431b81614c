package gridsweep.view.chart;

import gridsweep.view.canvas.BrailleDots;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.NamedColour;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Style;
import gridsweep.view.theme.Theme;
import java.util.BitSet;

/** The space between a chart's axes, drawn on in the units of the data. */
final class PlotArea {
  private final Canvas canvas;
  private final Axis across;
  private final Axis up;
  private final BrailleDots dots;
  private final BitSet shaded = new BitSet();
  private final BitSet labelled = new BitSet();

  PlotArea(Canvas canvas, Axis across, Axis up) {
    this.canvas = canvas;
    this.across = across;
    this.up = up;
    dots = new BrailleDots(canvas.width(), canvas.height());
  }

  void band(Series lows, Series highs) {
    for (int point = 0; point < lows.xs().length; point++) {
      if (lows.has(point) && highs.has(point)) {
        int before = lows.has(point - 1) && highs.has(point - 1) ? point - 1 : point;
        int from = dotX(lows.xs()[before]) / 2;
        int to = dotX(lows.xs()[point]) / 2;
        for (int column = from; column <= to; column++) {
          double share = from == to ? 1 : (double) (column - from) / (to - from);
          int bottom = rowBetween(lows.ys()[before], lows.ys()[point], share);
          int top = rowBetween(highs.ys()[before], highs.ys()[point], share);
          for (int row = top; row <= bottom; row++) {
            shaded.set(row * canvas.width() + column);
            put(column, row, canvas.theme().hasGreys() ? ' ' : '░', Role.BORDER);
          }
        }
      }
    }
  }

  void horizontal(double y, Role role) {
    for (int column = 0; column < canvas.width(); column++) {
      put(column, dotY(y) / 4, '╌', role);
    }
  }

  void vertical(double x, Role role) {
    for (int row = 0; row < canvas.height(); row++) {
      put(dotX(x) / 2, row, '┊', role);
    }
  }

  void trace(Series series, Role role) {
    int lastX = 0;
    int lastY = 0;
    for (int point = 0; point < series.xs().length; point++) {
      if (series.has(point)) {
        int x = dotX(series.xs()[point]);
        int y = dotY(series.ys()[point]);
        boolean joined = series.joined() && series.has(point - 1);
        dots.line(joined ? lastX : x, joined ? lastY : y, x, y, role);
        lastX = x;
        lastY = y;
      }
    }
  }

  void showTraces() {
    for (int row = 0; row < canvas.height(); row++) {
      for (int column = 0; column < canvas.width(); column++) {
        if (!dots.isEmpty(column, row)) {
          put(column, row, dots.glyph(column, row), dots.role(column, row));
        }
      }
    }
  }

  /** Puts a symbol on the last point of a series, so that colour is not all that names it. */
  void end(Series series, char symbol, Role role) {
    int last = series.xs().length - 1;
    if (series.has(last)) {
      put(dotX(series.xs()[last]) / 2, dotY(series.ys()[last]) / 4, symbol, role);
    }
  }

  /** Writes beside a vertical line, in the highest place that covers nothing. */
  void labelVertical(double x, String text, Role role) {
    Line label = Line.of(text, role);
    int column = dotX(x) / 2;
    for (int row = 0; row < canvas.height(); row++) {
      if (write(column + 1, row, label) || write(column - label.width(), row, label)) {
        return;
      }
    }
  }

  /** Writes on or beside a horizontal line, as far right as covers nothing. */
  void labelHorizontal(double y, String text, Role role) {
    Line label = Line.of(text, role);
    int row = dotY(y) / 4;
    for (int column = canvas.width() - label.width(); column >= 0; column--) {
      if (write(column, row, label)
          || write(column, row - 1, label)
          || write(column, row + 1, label)) {
        return;
      }
    }
  }

  private boolean write(int left, int row, Line label) {
    int right = left + label.width();
    if (left < 0 || right > canvas.width() || row < 0 || row >= canvas.height()) {
      return false;
    }
    int start = row * canvas.width();
    for (int column = left; column < right; column++) {
      if (!dots.isEmpty(column, row) || labelled.get(start + column)) {
        return false;
      }
    }
    labelled.set(start + left, start + right);
    canvas.text(left, row, label);
    return true;
  }

  private void put(int column, int row, char glyph, Role role) {
    Theme theme = canvas.theme();
    Style style = theme.style(role);
    if (theme.hasGreys() && shaded.get(row * canvas.width() + column)) {
      style = style.withBackground(theme.palette().of(NamedColour.ZERO).colour());
    }
    canvas.put(column, row, glyph, style);
  }

  private int rowBetween(double from, double to, double share) {
    return (int) Math.round(dotY(from) * (1 - share) + dotY(to) * share) / 4;
  }

  private int dotX(double x) {
    return across.place(x, dots.width());
  }

  private int dotY(double y) {
    return dots.height() - 1 - up.place(y, dots.height());
  }
}
