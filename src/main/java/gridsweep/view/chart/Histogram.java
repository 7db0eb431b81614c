package gridsweep.view.chart;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.LabelRow;
import gridsweep.view.canvas.Rect;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Bars that show how often values occurred, over an axis with named points such as the mean. */
public final class Histogram implements Widget {
  private static final String EIGHTHS = " ▁▂▃▄▅▆▇█";
  private static final int MOST_BARS = 24;

  private record Marker(double at, String label, Role role) {}

  private final double[] values;
  private final long[] counts;
  private final List<Marker> markers = new ArrayList<>();

  /** Takes values, or the middles of bins, and how often each occurred. */
  public Histogram(double[] values, long[] counts) {
    this.values = values.clone();
    this.counts = counts.clone();
  }

  /** Points at a value from under the bars. */
  public Histogram marker(double at, String label, Role role) {
    if (Double.isFinite(at)) {
      markers.add(new Marker(at, label, role));
    }
    return this;
  }

  @Override
  public void draw(Canvas canvas) {
    if (canvas.width() == 0) {
      return;
    }
    DoubleStream marked = markers.stream().mapToDouble(Marker::at);
    Axis axis = Axis.linear("").covering(DoubleStream.concat(DoubleStream.of(values), marked));
    int barWidth = (canvas.width() + MOST_BARS - 1) / MOST_BARS;
    long[] bars = new long[canvas.width() / barWidth];
    long tallest = 1;
    for (int i = 0; i < values.length; i++) {
      int bar = axis.place(values[i], bars.length);
      bars[bar] += counts[i];
      tallest = Math.max(tallest, bars[bar]);
    }
    int rows = Math.max(1, canvas.height() - (canvas.height() > 2 ? 2 : 1));
    Style style = canvas.theme().style(Role.ACCENT);
    for (int bar = 0; bar < bars.length; bar++) {
      // Rounding up keeps a rare value visible.
      int eighths = (int) Math.ceil(8.0 * rows * bars[bar] / tallest);
      for (int row = 0; 8 * row < eighths; row++) {
        char glyph = EIGHTHS.charAt(Math.min(8, eighths - 8 * row));
        canvas.fill(new Rect(bar * barWidth, rows - 1 - row, barWidth, 1), glyph, style);
      }
    }
    drawAxis(canvas.region(0, rows, bars.length * barWidth, canvas.height() - rows), axis);
  }

  private void drawAxis(Canvas canvas, Axis axis) {
    canvas.text(0, 0, "─".repeat(canvas.width()), Role.BORDER);
    LabelRow labels = new LabelRow(canvas, canvas.height() - 1);
    labels.centre(0, axis.text(axis.low()), Role.DIM);
    labels.centre(canvas.width(), axis.text(axis.high()), Role.DIM);
    for (Marker marker : markers) {
      int column = axis.place(marker.at, canvas.width());
      if (canvas.height() > 1) {
        canvas.text(column, 0, "▲", marker.role);
      }
      int shift = 0;
      int reach = marker.label.length() + 2;
      while (Math.abs(shift) <= reach
          && !labels.centre(column + shift, marker.label, marker.role)) {
        shift = shift > 0 ? -shift : 1 - shift;
      }
    }
  }
}
