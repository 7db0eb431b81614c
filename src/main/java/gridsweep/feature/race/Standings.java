package gridsweep.feature.race;

import gridsweep.command.Numbers;
import gridsweep.lab.BoardTable;
import gridsweep.lab.experiment.ErrorCurve;
import gridsweep.lab.experiment.Experiment;
import gridsweep.solver.Work;
import gridsweep.solver.mc.Control;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** A race's table, and the sentence that sums it up. */
public record Standings(List<Lane> lanes, WorkUnit unit) {
  public static final List<String> HEADER =
      List.of("", "rounds", "backups", "lookups", "queue", "error", "policy at", "exact at");

  /** Returns the header and a row for each lane. The last two columns are in the race's unit. */
  public List<List<String>> table(LongFunction<String> count) {
    return Stream.concat(Stream.of(HEADER), lanes.stream().map(lane -> row(lane, count))).toList();
  }

  private List<String> row(Lane lane, LongFunction<String> count) {
    Experiment experiment = lane.experiment();
    Work work = experiment.work();
    String round = experiment.run().units().round();
    long rounds = experiment.rounds();
    boolean partial = experiment.solver().stepsInRound() > 0;
    return List.of(
        lane.name(),
        partial && lane.done()
            ? "<" + Numbers.count(rounds + 1, round)
            : Numbers.count(rounds, round),
        count.apply(work.backups()),
        count.apply(work.lookups()),
        count.apply(work.queueOperations()),
        Numbers.fit(lane.accuracy().error(), 6),
        ErrorCurve.optimalSince(lane.points())
            .map(point -> count.apply(unit.of(point.work())))
            .orElse("-"),
        lane.exact() ? count.apply(lane.spent()) : "-");
  }

  /** Returns a count in at most seven characters. */
  public static String count(long count) {
    return count < 1_000_000 ? Numbers.count(count) : Numbers.fit(count / 1e6, 4) + "M";
  }

  /** Returns the lanes that are exact, the cheapest first. */
  public List<Lane> finishers() {
    return lanes.stream()
        .filter(Lane::exact)
        .sorted(Comparator.comparingLong(Lane::spent))
        .toList();
  }

  String verdict() {
    List<Lane> finishers = finishers();
    if (finishers.isEmpty()) {
      return lanes.stream()
          .filter(lane -> !Double.isNaN(lane.accuracy().error()))
          .min(Comparator.comparingDouble(lane -> lane.accuracy().error()))
          .map(
              lane ->
                  "Closest: "
                      + lane.name()
                      + ", off by "
                      + Numbers.brief(lane.accuracy().error())
                      + gaps(lane)
                      + earnings())
          .orElse("No lane has an estimate yet.");
    }
    Lane first = finishers.get(0);
    List<String> winners =
        finishers.stream().filter(lane -> lane.spent() == first.spent()).map(Lane::name).toList();

    return "Exact first: " + String.join(" and ", winners) + gaps(first);
  }

  /** The learner that is closest to the optimal values may earn the least while it explores. */
  private String earnings() {
    List<Lane> learners =
        lanes.stream()
            .filter(
                lane ->
                    lane.experiment().solver() instanceof Control
                        && !Double.isNaN(lane.returns().mean()))
            .sorted(Comparator.comparingDouble(lane -> -lane.returns().mean()))
            .toList();
    if (learners.size() < 2
        || learners.get(0).returns().mean() == learners.get(1).returns().mean()) {
      return "";
    }
    return " "
        + learners.get(0).name()
        + " earns most: "
        + Numbers.rough(learners.get(0).returns().mean())
        + ".";
  }

  private static String gaps(Lane lane) {
    long statesLeftOut = lane.statesLeftOut();
    return statesLeftOut == 0
        ? "."
        : ", leaving out " + Numbers.count(statesLeftOut, "state") + ".";
  }

  String text() {
    return BoardTable.aligned(table(Standings::count)) + "\n" + key();
  }

  /** Explains the last two columns. */
  public String key() {
    return "Last columns: " + unit.label() + " until the policy, and the values, were right.";
  }
}
