package gridsweep.lab.experiment;

import gridsweep.solver.Work;
import gridsweep.solver.dp.Solution;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The true error of a run at points along its timeline. */
public final class ErrorCurve {
  private static final int ROUNDS_IN_FULL = 1000;

  /** One measurement; {@code optimal} when every arrow was. */
  public record Point(long rounds, Work work, double error, boolean optimal) {}

  private final NavigableMap<Long, Point> points = new TreeMap<>();
  private int lastWrongState;

  /** Returns the round at which to measure next: every one at first, then ever more rarely. */
  public static long nextRound(long rounds) {
    return rounds < ROUNDS_IN_FULL ? rounds + 1 : rounds + rounds / 200;
  }

  /** Returns the first point from which the arrows have stayed optimal. */
  public static Optional<Point> optimalSince(List<Point> points) {
    int first = points.size();
    while (first > 0 && points.get(first - 1).optimal()) {
      first--;
    }
    return first < points.size() ? Optional.of(points.get(first)) : Optional.empty();
  }

  /** Adds a point, unless the tick has one or the truth is not yet known. */
  public void measure(long tick, Experiment experiment) {
    if (points.containsKey(tick) || experiment.truth().solution().isEmpty()) {
      return;
    }
    Accuracy accuracy = new Accuracy(experiment);
    boolean optimal =
        experiment.optimum().solution().map(best -> allOptimal(accuracy, best)).orElse(false);
    points.put(tick, new Point(experiment.rounds(), experiment.work(), accuracy.error(), optimal));
  }

  // The state that was wrong last time is probably still wrong, so the search starts there.
  private boolean allOptimal(Accuracy accuracy, Solution optimum) {
    int states = optimum.model().states();
    for (int i = 0; i < states; i++) {
      int state = (lastWrongState + i) % states;
      if (!accuracy.optimal(state, optimum)) {
        lastWrongState = state;
        return false;
      }
    }
    return true;
  }

  /** Returns the error at the last point between two ticks, or NaN. */
  public double latestError(long from, long to) {
    Map.Entry<Long, Point> latest = points.subMap(from, true, to, true).lastEntry();
    return latest == null ? Double.NaN : latest.getValue().error();
  }

  /** Returns how right a run is: now in a small world, else at its last point between two ticks. */
  public Accuracy accuracy(Experiment experiment, long from, long to) {
    return experiment.isSmall()
        ? new Accuracy(experiment)
        : new Accuracy(experiment, latestError(from, to));
  }

  public List<Point> between(long from, long to) {
    return List.copyOf(points.subMap(from, true, to, true).values());
  }

  public void dropAfter(long tick) {
    points.tailMap(tick, false).clear();
  }

  public long bytes() {
    return 160L * points.size();
  }
}
