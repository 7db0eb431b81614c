package gridsweep.lesson.prospect;

import gridsweep.command.Numbers;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The routes' intervals as bars on one axis, with a line where the leader's begins. */
public final class IntervalBars {
  private static final int FIGURES = 19;

  private final Scouting scouting;
  private final int columns;
  private final double low;
  private final double high;

  public IntervalBars(Scouting scouting, int width) {
    this.scouting = scouting;
    columns = Math.max(4, width - FIGURES);
    List<ValueInterval> known =
        scouting.routes().stream().map(scouting::interval).filter(ValueInterval::known).toList();
    low = known.stream().mapToDouble(ValueInterval::low).min().orElse(0);
    high = known.stream().mapToDouble(ValueInterval::high).max().orElse(0);
  }

  public List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    for (int route : scouting.routes()) {
      lines.add(Line.of(" " + (lines.size() + 1) + " ", Role.KEY).then(row(route)));
    }
    return lines;
  }

  private Line row(int route) {
    ValueInterval own = scouting.interval(route);
    if (!own.known()) {
      return Line.of(
          scouting.samples(route) == 0 ? "no scout yet" : "scout on from where the battery died",
          Role.DIM);
    }
    ValueInterval leader = scouting.interval(scouting.leader());
    Role role =
        route == scouting.leader() ? Role.GOOD : leader.clears(own) ? Role.DIM : Role.WARNING;
    int line = column(leader.low());
    // Rounding to columns must not make a bar that is beaten seem to touch the line.
    int last =
        leader.clears(own)
            ? Math.max(0, Math.min(line - 1, column(own.high())))
            : column(own.high());
    char[] bar = " ".repeat(columns).toCharArray();
    bar[line] = '┊';
    Arrays.fill(bar, Math.min(last, column(own.low())), last + 1, '━');
    bar[Math.min(last, column(own.mean()))] = '●';
    String figures =
        String.format(
            Locale.ROOT,
            "%5s ±%-4s ×%d",
            figure(own.mean()),
            figure(own.margin()),
            scouting.samples(route));
    return Line.of(new String(bar), role).then(figures, role);
  }

  /** Returns a mean or a margin in at most four columns. */
  public static String figure(double value) {
    String plain = Numbers.fixed(value, Math.abs(value) < 1 ? 2 : 1);
    return Math.abs(value) >= 0.1 && plain.length() <= 4 ? plain : Numbers.fit(value, 4);
  }

  private int column(double value) {
    return high > low
        ? (int) Math.round((value - low) / (high - low) * (columns - 1))
        : columns / 2;
  }
}
