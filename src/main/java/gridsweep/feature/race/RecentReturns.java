package gridsweep.feature.race;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** What a lane earns while it learns: the mean return of its last hundred episodes. */
public final class RecentReturns {
  private static final int WINDOW = 100;

  private final double[] returns = new double[WINDOW];
  private final NavigableMap<Long, Double> byEpisode = new TreeMap<>();
  private long episodes;

  void add(double episodeReturn) {
    returns[(int) (episodes++ % WINDOW)] = episodeReturn;
  }

  /** Keeps the present mean as a point of the chart. */
  void mark() {
    byEpisode.put(episodes, mean());
  }

  /** Returns the mean, or NaN before the first episode and for a planner. */
  double mean() {
    return Arrays.stream(returns, 0, (int) Math.min(WINDOW, episodes)).average().orElse(Double.NaN);
  }

  /** Returns the mean as it was at the last mark up to this episode, or NaN. */
  public double after(long episode) {
    return Optional.ofNullable(byEpisode.floorEntry(episode))
        .map(Map.Entry::getValue)
        .orElse(Double.NaN);
  }

  long bytes() {
    return 8L * WINDOW + 80L * byEpisode.size();
  }
}
