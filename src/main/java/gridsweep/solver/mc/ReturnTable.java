package gridsweep.solver.mc;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Each state's mean return with its 95% interval, from episodes played by a solver or by hand.
 *
 * <p>An episode that has not ended counts as cut. The mean for the state where it stopped then
 * stands in for the rest, and the intervals widen by as much as that guess can be wrong.
 */
public final class ReturnTable {
  private final Simulator simulator;
  private final Bounds bounds;
  private final Estimator estimator;
  private final @Nullable Tally[] tallies;
  private final @Nullable Map<Integer, ReturnHistogram> histograms;
  private @Nullable Visits scratch;
  private int[] lastStates = new int[0];
  private int lastStateCount;
  private long returnsAveraged;
  private int statesVisited;

  /**
   * Starts an empty table.
   *
   * @param estimator which returns count; anything but {@link Estimator#TD0}
   * @param histograms whether to keep a histogram for each state
   */
  public ReturnTable(Simulator simulator, Estimator estimator, boolean histograms) {
    if (estimator == Estimator.TD0) {
      throw new IllegalArgumentException("TD(0) does not average returns.");
    }
    this.simulator = simulator;
    this.estimator = estimator;
    this.histograms = histograms ? new HashMap<>() : null;
    bounds = simulator.bounds();
    tallies = new Tally[simulator.states()];
  }

  /** Averages in the returns of an episode. */
  public void add(Episode episode) {
    add(episode, episode.length);
  }

  /** Averages in the returns that follow an episode's first {@code counted} moves. */
  void add(Episode episode, int counted) {
    if (scratch == null) {
      scratch = new Visits(tallies.length, estimator);
    }
    Visits visits = scratch;
    boolean cut = !episode.ended && estimator != Estimator.FAULTY_LIMIT_AS_END;
    double rest = cut && visits(episode.current()) > 0 ? mean(episode.current()) : 0;
    visits.read(episode, counted, simulator.gamma(), rest);
    average(visits);
    if (histograms != null) {
      chart(histograms, episode, counted, rest, visits);
    }
    if (cut) {
      // With no rewards and a rest of 1, a return is the discount that the guess came in with.
      Episode unpaid = episode.copy();
      Arrays.fill(unpaid.rewards, 0);
      visits.read(unpaid, counted, simulator.gamma(), 1);
      for (int i = 0; i < visits.size(); i++) {
        tally(visits.state(i)).addTail(visits.sum(visits.state(i)));
      }
    }
  }

  private void average(Visits visits) {
    lastStateCount = visits.size();
    if (lastStates.length < lastStateCount) {
      lastStates = new int[2 * lastStateCount];
    }
    for (int i = 0; i < lastStateCount; i++) {
      int state = visits.state(i);
      int count = visits.count(state);
      tally(state).add(visits.sum(state), count);
      returnsAveraged += count;
      lastStates[i] = state;
    }
  }

  private void chart(
      Map<Integer, ReturnHistogram> charts,
      Episode episode,
      int counted,
      double rest,
      Visits visits) {
    if (estimator == Estimator.EVERY_VISIT) {
      double[] returns = episode.returns(simulator.gamma(), rest);
      for (int t = 0; t < Math.min(counted, episode.length); t++) {
        chart(charts, episode.states[t], returns[t]);
      }
    } else {
      for (int i = 0; i < visits.size(); i++) {
        chart(charts, visits.state(i), visits.sum(visits.state(i)));
      }
    }
  }

  private static void chart(Map<Integer, ReturnHistogram> charts, int state, double earned) {
    charts.computeIfAbsent(state, unused -> new ReturnHistogram(earned)).add(earned);
  }

  private Tally tally(int state) {
    Tally tally = tallies[state];
    if (tally == null) {
      tally = new Tally();
      tallies[state] = tally;
      statesVisited++;
    }
    return tally;
  }

  /** Returns a state's mean return: 0 if it is terminal, NaN if it has not been visited. */
  public double mean(int state) {
    Tally tally = tallies[state];
    return tally != null ? tally.mean() : simulator.ends(state) ? 0 : Double.NaN;
  }

  /** Returns the number of returns averaged for a state. */
  public long visits(int state) {
    Tally tally = tallies[state];
    return tally == null ? 0 : tally.visits();
  }

  /** Returns the sample standard deviation of a state's return; NaN before two episodes. */
  public double deviation(int state) {
    Tally tally = tallies[state];
    return tally == null ? Double.NaN : tally.deviation();
  }

  /** Returns the lower end of the 95% interval, or NaN if nothing can be said. */
  public double low(int state) {
    return Math.max(bounds.lowest(), mean(state) - margin(state, -1));
  }

  /** Returns the upper end of the 95% interval, or NaN if nothing can be said. */
  public double high(int state) {
    return Math.min(bounds.highest(), mean(state) + margin(state, 1));
  }

  private double margin(int state, int side) {
    Tally tally = tallies[state];
    if (tally == null) {
      return 0;
    }
    double mean = tally.mean();
    double surprise =
        Double.isNaN(bounds.surprise()) ? Math.max(1, Math.abs(mean)) : bounds.surprise();
    if (side * mean < 0) {
      // One rare move can end the episode, and with it every reward still to come.
      surprise = Math.max(surprise, Math.abs(mean));
    }
    double room = side < 0 ? mean - bounds.lowest() : bounds.highest() - mean;
    double margin = tally.margin(Math.min(surprise, room));
    double cutError = cutError(state);
    boolean unbounded = Double.isInfinite(margin) && Double.isInfinite(bounds.width());
    return unbounded || Double.isInfinite(cutError) ? Double.NaN : margin + cutError;
  }

  /**
   * Returns by how much cut episodes can have moved a state's mean. It is infinite after any cut at
   * γ = 1, and after a cut that matters in a simulator without bounds.
   */
  public double cutError(int state) {
    Tally tally = tallies[state];
    double share = tally == null ? 0 : tally.guessedShare();
    if (share == 0) {
      return 0;
    }
    if (simulator.gamma() < 1 && Double.isFinite(bounds.width())) {
      return share * bounds.width();
    }
    boolean negligible = simulator.gamma() < 1 && share <= StepLimit.NEGLIGIBLE;
    return negligible ? share * Math.abs(mean(state)) : Double.POSITIVE_INFINITY;
  }

  /** Returns the histogram of a visited state's returns, if histograms are kept. */
  public Optional<ReturnHistogram> histogram(int state) {
    return Optional.ofNullable(histograms).map(charts -> charts.get(state));
  }

  /** Returns what the last episode did to each state on it, the one left last coming first. */
  public List<Update> lastUpdates() {
    return Arrays.stream(lastStates, 0, lastStateCount)
        .mapToObj(s -> tally(s).lastUpdate(s))
        .toList();
  }

  /** Returns an independent table with the same contents. */
  public ReturnTable copy() {
    ReturnTable copy = new ReturnTable(simulator, estimator, histograms != null);
    for (int state = 0; state < tallies.length; state++) {
      Tally tally = tallies[state];
      copy.tallies[state] = tally == null ? null : tally.copy();
    }
    Map<Integer, ReturnHistogram> copies = copy.histograms;
    if (histograms != null && copies != null) {
      histograms.forEach((state, histogram) -> copies.put(state, histogram.copy()));
    }
    copy.lastStates = Arrays.copyOf(lastStates, lastStateCount);
    copy.lastStateCount = lastStateCount;
    copy.returnsAveraged = returnsAveraged;
    copy.statesVisited = statesVisited;
    return copy;
  }

  /** Returns about how much memory a copy takes. */
  public long bytes() {
    return 4L * tallies.length + (histograms == null ? 96L : 464L) * statesVisited;
  }

  long returnsAveraged() {
    return returnsAveraged;
  }
}
