package gridsweep.app.home;

import gridsweep.app.lesson.Stars;
import gridsweep.progress.Standing;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A class's results at one lesson or challenge, as one of its players sees them. */
record Leaderboard(List<Standing> standings, String player) {
  private static final Line NOBODY = Line.of("Nobody in the class has won this yet.", Role.DIM);
  private static final int PODIUM = 3;

  /** Those who were only shown the solution rank last, and are left out. */
  Leaderboard {
    standings = standings.stream().filter(standing -> standing.stars() > 0).toList();
  }

  /** Returns the best, in at most this many lines; the last is the player's if theirs is lower. */
  List<Line> lines(int most) {
    return standings.isEmpty() ? List.of(NOBODY) : best(most).stream().map(this::row).toList();
  }

  /** Returns everyone, and what orders those with equal stars. */
  List<Line> all() {
    List<Line> lines = new ArrayList<>(lines(Integer.MAX_VALUE));
    lines.add(Line.EMPTY);
    lines.add(Line.of("With equal stars, lower cost and less help rank higher.", Role.DIM));
    return lines;
  }

  Line brief() {
    Line line = standings.isEmpty() ? NOBODY : Line.EMPTY;
    for (Standing standing : best(PODIUM)) {
      line =
          line.then(standing.rank() + ". ", Role.DIM)
              .then(standing.name() + " ", role(standing))
              .then(Stars.of(standing.stars()))
              .then("   ", Role.DIM);
    }
    return line;
  }

  private List<Standing> best(int most) {
    List<Standing> best = new ArrayList<>(standings.subList(0, Math.min(most, standings.size())));
    standings.stream()
        .skip(most)
        .filter(standing -> standing.name().equals(player))
        .forEach(own -> best.set(most - 1, own));
    return best;
  }

  private Line row(Standing standing) {
    return Line.of(String.format(Locale.ROOT, "%3d. ", standing.rank()), Role.DIM)
        .then(Stars.of(standing.stars()))
        .then("  ", Role.PLAIN)
        .then(standing.name() + (standing.name().equals(player) ? " (you)" : ""), role(standing));
  }

  private Role role(Standing standing) {
    return standing.name().equals(player) ? Role.KEY : Role.PLAIN;
  }
}
