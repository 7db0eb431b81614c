package gridsweep.lab.history;

import gridsweep.lab.experiment.Experiment;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Copies of an experiment at some ticks, within a memory limit. More are kept near the present. */
final class Checkpoints {
  private static final int MAX_COPIES = 48;

  private final NavigableMap<Long, Experiment> copies = new TreeMap<>();
  private final long budget;

  Checkpoints(Experiment first, long budget) {
    this.budget = budget;
    copies.put(0L, first.copy());
  }

  /**
   * Keeps a copy that nothing else will change. The one that undo would go back to, at or before
   * {@code undoTick}, is never dropped.
   */
  void keep(long tick, Experiment experiment, long undoTick) {
    copies.put(tick, experiment);
    long room =
        Math.max(3, Math.min(MAX_COPIES, budget / Math.max(1, experiment.solver().bytes())));
    while (copies.size() > room) {
      copies.remove(leastUseful(tick, copies.floorKey(undoTick)));
    }
  }

  private long leastUseful(long now, long spared) {
    long least = now;
    double leastLoss = Double.POSITIVE_INFINITY;
    for (long tick : copies.tailMap(0L, false).keySet()) {
      Long after = copies.higherKey(tick);
      double gap = (double) (after == null ? tick : after) - copies.lowerKey(tick);
      double loss = gap / Math.abs(now - tick);
      if (tick != spared && loss < leastLoss) {
        least = tick;
        leastLoss = loss;
      }
    }
    return least;
  }

  /** Returns the latest copy that passes the test, or else the one at tick 0. */
  Map.Entry<Long, Experiment> latest(BiPredicate<Long, Experiment> suits) {
    return copies.descendingMap().entrySet().stream()
        .filter(each -> suits.test(each.getKey(), each.getValue()))
        .findFirst()
        .orElse(copies.firstEntry());
  }

  void dropAfter(long tick) {
    copies.tailMap(tick, false).clear();
  }

  Stream<Experiment> all() {
    return copies.values().stream();
  }
}
