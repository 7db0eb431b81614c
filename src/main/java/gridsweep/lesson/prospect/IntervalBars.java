package gridsweep.lesson.prospect;

import gridsweep.command.Numbers;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The routes' intervals as bars on one axis, with a line where the leader's begins. What the
 * planned path would cut from a bar is drawn thin.
 */
public final class IntervalBars {
  private static final int FIGURES = 16;

  private final RouteIntervals now;
  private final RouteIntervals planned;
  private final int columns;
  private final double low;
  private final double high;

  /** The axis also spans the {@code first} intervals, so that the bars are seen to shrink. */
  public IntervalBars(RouteIntervals first, RouteIntervals now, RouteIntervals planned, int width) {
    this.now = now;
    this.planned = planned;
    columns = Math.max(4, width - FIGURES);
    List<ValueInterval> spanned =
        IntStream.range(0, now.size())
            .boxed()
            .flatMap(route -> Stream.of(first.of(route), now.of(route)))
            .toList();
    low = spanned.stream().mapToDouble(ValueInterval::low).min().orElse(0);
    high = spanned.stream().mapToDouble(ValueInterval::high).max().orElse(0);
  }

  public List<Line> lines() {
    return IntStream.range(0, now.size()).mapToObj(this::row).toList();
  }

  private Line row(int route) {
    ValueInterval own = now.of(route);
    boolean leads = route == now.leader();
    boolean out = now.isOut(route);
    Role role = leads ? Role.GOOD : out ? Role.DIM : Role.WARNING;
    char[] bar = " ".repeat(columns).toCharArray();
    int line = column(now.of(now.leader()).low());
    // Rounding to columns must not make a bar that is beaten seem to touch the line.
    int last = out ? Math.max(0, line - 1) : columns - 1;
    bar[line] = '┊';
    fill(bar, own, last, '─');
    fill(bar, planned.of(route), last, '━');
    bar[Math.min(last, column(own.mean()))] = '●';
    String figures =
        String.format(
            "%4s ±%-3s%s",
            Numbers.fixed(own.mean(), 0), Numbers.fixed(own.margin(), 0), out ? "out" : "");
    return Line.of(" " + MineField.routeName(route) + " ", Role.STRONG)
        .then(new String(bar) + figures, role);
  }

  private void fill(char[] bar, ValueInterval interval, int last, char glyph) {
    int to = Math.min(last, column(interval.high()));
    Arrays.fill(bar, Math.min(to, column(interval.low())), to + 1, glyph);
  }

  private int column(double value) {
    return high > low
        ? (int) Math.round((value - low) / (high - low) * (columns - 1))
        : columns / 2;
  }
}
