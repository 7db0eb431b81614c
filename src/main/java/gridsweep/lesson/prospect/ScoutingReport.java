package gridsweep.lesson.prospect;

import gridsweep.command.Numbers;
import java.util.List;
import java.util.stream.Collectors;

/** Says in words how the scouting stands. */
public record ScoutingReport(Scouting scouting) {
  /** Says what a proof still lacks. */
  public String lack() {
    RouteIntervals routes = scouting.routes();
    if (routes.rivals().isEmpty()) {
      return "A fluke: a bar has missed the truth, as 1 in 20 does. Scout on.";
    }
    return "%s leads, but overlaps %s. Cut the overlap from %s to 0."
        .formatted(
            MineField.routeName(routes.leader()),
            routes.rivals().stream().map(MineField::routeName).collect(Collectors.joining(", ")),
            overlap(routes));
  }

  /** Says what a path would do for the proof, or how to begin one. */
  public String plan(List<Integer> cells) {
    MineField field = scouting.field();
    if (cells.isEmpty()) {
      return "Space starts a path of %s. It may cross rows, and its mines get %s more."
          .formatted(
              Numbers.count(field.moves().battery(), "cell"), Numbers.count(field.digs(), "dig"));
    }
    return "This path (%d of %d cells) would leave an overlap of about %s."
        .formatted(
            cells.size(),
            field.moves().battery(),
            overlap(scouting.routesAfter(field.path(cells))));
  }

  private static String overlap(RouteIntervals routes) {
    return Numbers.fixed(Math.ceil(routes.overlap()), 0);
  }

  /** Returns the route that was proved best, with its estimate beside the truth. */
  public String verdict() {
    RouteIntervals routes = scouting.routes();
    ValueInterval own = routes.of(routes.leader());
    double truth = scouting.field().trueValue(routes.leader());
    return "Proved: route %s. Your scouts said %s ± %s, and the truth is %s.%s"
        .formatted(
            MineField.routeName(routes.leader()),
            Numbers.fixed(own.mean(), 1),
            Numbers.fixed(own.margin(), 1),
            Numbers.fixed(truth, 1),
            own.covers(truth) ? "" : " One bar in 20 misses like that.");
  }
}
