package gridsweep.lesson.prospect;

import gridsweep.command.Numbers;
import gridsweep.world.board.Board;
import java.util.Collections;
import java.util.Comparator;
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
    return "%s leads, but overlaps %s. Cut the %soverlap from %s to 0."
        .formatted(
            MineField.routeName(routes.leader()),
            routes.rivals().stream().map(MineField::routeName).collect(Collectors.joining(", ")),
            routes.rivals().size() == 1 ? "" : "total ",
            roundedUp(routes.overlap()));
  }

  /** Says what a path would do for the proof, or how to begin one. */
  public String plan(List<Integer> cells) {
    MineField field = scouting.field();
    if (cells.isEmpty()) {
      return "Space starts a path of %s, which may cross rows. Its mines get %s more."
          .formatted(
              Numbers.count(field.moves().battery(), "cell"), Numbers.count(field.digs(), "dig"));
    }
    return "This path (%d of %d cells) would leave an overlap of %s, if its digs move no mean."
        .formatted(
            cells.size(),
            field.moves().battery(),
            roundedUp(scouting.routesAfter(field.path(cells)).overlap()));
  }

  private static String roundedUp(double overlap) {
    return Numbers.fixed(Math.ceil(overlap), 0);
  }

  /** Names the scout that was sent worst, and where it could have gone. */
  public String review(List<ScoutChoice> choices) {
    ScoutChoice worst = Collections.max(choices, Comparator.comparingDouble(ScoutChoice::regret));
    if (worst.good()) {
      return "Your paths were good, but the digs were unlucky.";
    }
    Board board = scouting.field().world().board();
    return "Scout %d promised an overlap of %s. The path %s (row and column) promised %s."
        .formatted(
            choices.indexOf(worst) + 1,
            roundedUp(worst.chosen()),
            worst.bestCells().stream()
                .map(cell -> MineField.routeName(board.rowOf(cell)) + board.columnOf(cell))
                .collect(Collectors.joining(" ")),
            roundedUp(worst.best()));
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
