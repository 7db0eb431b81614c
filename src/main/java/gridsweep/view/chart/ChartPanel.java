package gridsweep.view.chart;

import gridsweep.view.chart.Chart.Band;
import gridsweep.view.chart.Chart.Rule;
import gridsweep.view.chart.Chart.Trace;
import gridsweep.view.figure.Box;
import gridsweep.view.figure.Drawing;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.figure.Legend;
import gridsweep.view.figure.Lettering;
import gridsweep.view.figure.Outline;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** A chart as a vector drawing. */
record ChartPanel(Chart chart, String title, String upLabel) implements FigurePanel {
  private static final double TICK_TYPE = 16;

  /** The space between the axes, with the place of each number in it. */
  private record Plane(Box box, Axis across, Axis up) {
    double x(double value) {
      return box.x() + box.width() * across.unboundedShare(value);
    }

    double y(double value) {
      return box.bottom() - box.height() * up.unboundedShare(value);
    }
  }

  @Override
  public Legend legend() {
    return new Legend(
        chart.named().stream()
            .map(trace -> new Legend.LegendItem(trace.series().name(), trace.colour()))
            .toList());
  }

  @Override
  public void draw(Drawing drawing, Box box) {
    int wanted = (int) Math.max(3, box.height() / 75);
    Axis up = chart.coveredUp().widened(wanted);
    List<Double> ticks = up.roundTicks(wanted);
    double numbers =
        ticks.stream().mapToDouble(y -> Lettering.width(up.text(y), TICK_TYPE)).max().orElse(0);
    Plane plane = new Plane(box.inset(numbers + 42, 12, 18, 54), chart.coveredAcross(), up);
    Box inside = plane.box;
    Lettering small = Lettering.of(TICK_TYPE, drawing.muted());
    Outline grid = new Outline();
    for (double tick : ticks) {
      grid.move(inside.x(), plane.y(tick)).line(inside.right(), plane.y(tick));
      drawing.text(inside.x() - 9, plane.y(tick), up.text(tick), small.rightAligned());
    }
    drawing.stroke(grid, drawing.faint(), 1);
    drawing.upwards(box.x() + 10, inside.middleY(), upLabel, box.height());
    drawAxes(drawing, plane, small);
    drawing.clipped(
        inside.inset(chart.tickNames().isEmpty() ? -4 : -10),
        () -> {
          chart.bands().forEach(band -> drawBand(drawing, plane, band));
          chart.traces().forEach(trace -> drawTrace(drawing, plane, trace));
        });
    drawRules(drawing, plane);
  }

  private void drawAxes(Drawing drawing, Plane plane, Lettering small) {
    Box box = plane.box;
    Outline axes = new Outline().move(box.x(), box.y()).line(box.x(), box.bottom());
    axes.line(box.right(), box.bottom());
    Map<Double, String> ticks = new LinkedHashMap<>(chart.tickNames());
    if (ticks.isEmpty()) {
      plane
          .across
          .roundTicks((int) Math.max(3, box.width() / 110))
          .forEach(tick -> ticks.put(tick, plane.across.text(tick)));
    }
    double room = Math.max(70, box.width() / Math.max(1, ticks.size()));
    double free = Double.NEGATIVE_INFINITY;
    for (Map.Entry<Double, String> tick : ticks.entrySet()) {
      double x = plane.x(tick.getKey());
      double half = Math.min(room, Lettering.width(tick.getValue(), TICK_TYPE)) / 2;
      axes.move(x, box.bottom()).line(x, box.bottom() + 5);
      if (x - half >= free) {
        drawing.text(x, box.bottom() + 19, tick.getValue(), small, room);
        free = x + half - 0.01;
      }
    }
    drawing.stroke(axes, drawing.muted(), 1.2);
    drawing.text(
        box.middleX(), box.bottom() + 44, plane.across.label(), drawing.label(), box.width());
  }

  /** At named places, or around a single point, an interval is a bar. Elsewhere it is an area. */
  private void drawBand(Drawing drawing, Plane plane, Band band) {
    double[] xs = band.lows().xs();
    Outline area = new Outline();
    Outline bars = new Outline();
    int first = 0;
    for (int end = 0; end <= xs.length; end++) {
      if (end < xs.length && band.lows().has(end) && band.highs().has(end)) {
        continue;
      }
      if (end - first > 1 && chart.tickNames().isEmpty()) {
        area.move(plane.x(xs[first]), plane.y(band.lows().ys()[first]));
        for (int i = first; i < end; i++) {
          area.line(plane.x(xs[i]), plane.y(band.highs().ys()[i]));
        }
        for (int i = end - 1; i > first; i--) {
          area.line(plane.x(xs[i]), plane.y(band.lows().ys()[i]));
        }
      } else {
        for (int i = first; i < end; i++) {
          bars.move(plane.x(xs[i]), plane.y(band.lows().ys()[i]))
              .line(plane.x(xs[i]), plane.y(band.highs().ys()[i]));
        }
      }
      first = end + 1;
    }
    drawing.tint(area, drawing.series(band.colour()), 0.2);
    drawing.stroke(bars, drawing.series(band.colour()), 2);
  }

  private void drawTrace(Drawing drawing, Plane plane, Trace trace) {
    Series series = trace.series();
    int count = series.xs().length;
    Outline line = new Outline();
    Outline dots = new Outline();
    Set<Long> dotted = new HashSet<>();
    // Earlier series get larger dots, so that equal points all show.
    int later = chart.traces().size() - 1 - chart.traces().indexOf(trace);
    double radius =
        chart.tickNames().isEmpty() ? 3 : 4 + (chart.traces().size() <= 4 ? 1.7 * later : 0);
    int previous = -1;
    for (int i : visiblePoints(series, plane)) {
      if (series.has(i)) {
        double x = plane.x(series.xs()[i]);
        double y = plane.y(series.ys()[i]);
        boolean alone = !series.has(i - 1) && (i + 1 == count || !series.has(i + 1));
        if ((!series.joined() || alone || !chart.tickNames().isEmpty())
            && dotted.add(Math.round(x / 5) << 20 | (Math.round(y / 5) & 0xfffff))) {
          dots.circle(x, y, radius);
        }
        if (series.joined()) {
          line = series.has(previous) ? line.line(x, y) : line.move(x, y);
        }
      }
      previous = i;
    }
    drawing.strokeSeries(line, trace.colour(), count > 200 ? 1.8 : 2.5);
    drawing.fill(dots, drawing.series(trace.colour()));
  }

  /** Of a line with many points to a pixel, only the lowest and the highest there can be seen. */
  private static int[] visiblePoints(Series series, Plane plane) {
    double[] ys = series.ys();
    if (!series.joined() || ys.length <= 2 * plane.box.width()) {
      return IntStream.range(0, ys.length).toArray();
    }
    IntStream.Builder kept = IntStream.builder();
    int next = 0;
    while (next < ys.length) {
      int low = next;
      int high = next;
      long pixel = Math.round(plane.x(series.xs()[next]));
      for (; next < ys.length && Math.round(plane.x(series.xs()[next])) == pixel; next++) {
        low = ys[next] < ys[low] || Double.isNaN(ys[low]) ? next : low;
        high = ys[next] > ys[high] || Double.isNaN(ys[high]) ? next : high;
      }
      kept.add(Math.min(low, high)).add(Math.max(low, high));
    }
    return kept.build().toArray();
  }

  private void drawRules(Drawing drawing, Plane plane) {
    Box box = plane.box;
    Lettering small = Lettering.of(TICK_TYPE, drawing.foreground());
    Outline rules = new Outline();
    for (Rule rule : chart.markers()) {
      double x = Math.max(box.x(), Math.min(box.right(), plane.x(rule.at())));
      boolean right = x > box.middleX();
      rules.move(x, box.y()).line(x, box.bottom());
      drawing.text(
          x + (right ? -7 : 7),
          box.y() + 13,
          rule.label(),
          right ? small.rightAligned() : small.leftAligned());
    }
    for (Rule rule : chart.references()) {
      double y = Math.max(box.y(), Math.min(box.bottom(), plane.y(rule.at())));
      rules.move(box.x(), y).line(box.right(), y);
      drawing.text(box.right(), y - 18, rule.label(), small.rightAligned());
    }
    drawing.stroke(rules, drawing.muted(), 1.5, "5 5");
  }
}
