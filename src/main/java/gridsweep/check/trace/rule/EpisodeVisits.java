package gridsweep.check.trace.rule;

import gridsweep.check.trace.read.Precision;
import gridsweep.check.trace.read.Replay;
import gridsweep.check.trace.read.TraceLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What every Monte Carlo rule needs to know of the episode in hand, worked out once. */
final class EpisodeVisits {
  private List<int[]> times = List.of();
  private int strayEntry;
  private double size;

  void read(TraceLine line, Replay replay, Precision precision) {
    Map<Integer, List<Integer>> byEntry = new LinkedHashMap<>();
    size = 0;
    double g = 0;
    for (int t = 0; t < line.moves().length; t++) {
      byEntry.computeIfAbsent(replay.entry(line.moves()[t]), e -> new ArrayList<>(2)).add(t);
      g = replay.model().gamma() * g + Math.abs(line.moves()[t].reward());
      size = Math.max(size, g);
    }
    times = new ArrayList<>(byEntry.size());
    for (List<Integer> visits : byEntry.values()) {
      int[] steps = new int[visits.size()];
      Arrays.setAll(steps, visits::get);
      times.add(steps);
    }
    double[] before = replay.table();
    strayEntry = -1;
    for (int e = before.length - 1; e >= 0; e--) {
      double now = line.table()[e];
      if (Math.abs(now - before[e]) > 0
          && Math.abs(now - before[e]) > precision.allowance(Math.abs(now))
          && !byEntry.containsKey(e)
          && !replay.numbering().terminal(e / replay.width())) {
        strayEntry = e;
      }
    }
  }

  /** Returns the steps at which each entry is visited, in the order of their first visits. */
  List<int[]> times() {
    return times;
  }

  /** Returns the first entry that changed without a visit, or -1. */
  int strayEntry() {
    return strayEntry;
  }

  /** Returns the size of the numbers in a return, which sets its rounding error. */
  double size() {
    return size;
  }
}
