package gridsweep.lesson.prospect;

import gridsweep.command.Numbers;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Says in words how the scouting stands.
 *
 * @param numbered the cells that have a digit key: the routes, and then the camps
 */
public record ScoutingReport(Scouting scouting, List<Integer> numbered, int width) {
  private static final int CAMPS_LISTED = 3;

  /** Returns the count, the latest return, the camps, and what a proof still lacks. */
  public List<Line> progress(String count, @Nullable Episode last, boolean proving) {
    List<Line> lines = new ArrayList<>(wrap(count, Role.ACCENT));
    if (last != null) {
      String paid = Numbers.brief(last.returns(scouting.rules().model().gamma())[0]);
      lines.addAll(
          wrap(
              last.ended()
                  ? "The last one brought " + paid + "."
                  : "Battery dead, with " + paid + " so far.",
              Role.STRONG));
    }
    numbered.stream()
        .skip(scouting.routes().size())
        .limit(CAMPS_LISTED)
        .forEach(camp -> lines.add(camp(camp)));
    if (proving) {
      lines.addAll(wrap(lack(), Role.PLAIN));
    }
    return lines;
  }

  private Line camp(int camp) {
    ValueInterval own = scouting.interval(camp);
    String routes =
        names(
            scouting.routes().stream()
                .filter(route -> scouting.legs(route).containsKey(camp))
                .toList());
    String state =
        own.known()
            ? "±" + IntervalBars.figure(own.margin()) + " ×" + scouting.samples(camp) + " widens "
            : "is needed by ";
    return Line.of("camp ", Role.PLAIN)
        .then(names(List.of(camp)), Role.KEY)
        .then(" " + state + routes, Role.PLAIN)
        .fit(width);
  }

  private String lack() {
    if (scouting.routes().stream().anyMatch(route -> !scouting.interval(route).known())) {
      return "A digit sends a scout. Get one bar wholly right of all others.";
    }
    if (scouting.separated()) {
      return "A fluke: a bar has missed its true value, as 1 in 20 does. Scout on.";
    }
    int leader = scouting.leader();
    ValueInterval best = scouting.interval(leader);
    List<Integer> rivals =
        scouting.routes().stream()
            .filter(route -> route != leader && !best.clears(scouting.interval(route)))
            .toList();
    double reach =
        rivals.stream().mapToDouble(route -> scouting.interval(route).high()).max().orElse(0);
    return "Route "
        + names(List.of(leader))
        + " leads, but overlaps "
        + names(rivals)
        + " by "
        + IntervalBars.figure(reach - best.low())
        + ".";
  }

  /** Returns the route that was proved best, with its estimate beside the truth. */
  public List<Line> verdict() {
    int leader = scouting.leader();
    ValueInterval own = scouting.interval(leader);
    return wrap(
        String.format(
            "Proved: route %s. Your scouts said %s ± %s, and the truth is %s.",
            names(List.of(leader)),
            IntervalBars.figure(own.mean()),
            IntervalBars.figure(own.margin()),
            IntervalBars.figure(scouting.rules().trueValue(leader))),
        Role.STRONG);
  }

  private String names(List<Integer> cells) {
    return cells.stream()
        .map(cell -> String.valueOf(numbered.indexOf(cell) + 1))
        .collect(Collectors.joining(", "));
  }

  private List<Line> wrap(String text, Role role) {
    return Canvas.wrap(text, width).stream().map(line -> Line.of(line, role)).toList();
  }
}
