package gridsweep.solver.mc.returns;

import gridsweep.solver.mc.Bounds;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.Simulator;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.solver.mc.sampling.StepLimit;
import gridsweep.solver.mc.tables.Update;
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
  final ReturnAveraging method;
  private final Simulator simulator;
  private final Bounds bounds;
  private final Estimator estimator;
  private final @Nullable ReturnStatistics[] byState;
  private final @Nullable Map<Integer, ReturnHistogram> histograms;
  private @Nullable Returns returns;
  private @Nullable Returns discounts;
  private int[] lastStates = new int[0];
  private int lastStateCount;
  private long returnsAveraged;
  private int statesVisited;

  /**
   * Starts an empty table.
   *
   * @param estimator one that averages returns
   * @param histograms whether to keep a histogram for each state
   */
  public ReturnTable(Simulator simulator, Estimator estimator, boolean histograms) {
    this(simulator, simulator.bounds(), estimator, histograms);
  }

  ReturnTable(Simulator simulator, Bounds bounds, Estimator estimator, boolean histograms) {
    if (!(estimator.factory() instanceof ReturnAveraging averaging)) {
      throw new IllegalArgumentException(estimator + " does not average returns.");
    }
    method = averaging;
    this.simulator = simulator;
    this.bounds = bounds;
    this.estimator = estimator;
    this.histograms = histograms ? new HashMap<>() : null;
    byState = new ReturnStatistics[simulator.states()];
  }

  /** Averages in the returns of an episode. */
  public void add(Episode episode) {
    add(episode, episode.length());
  }

  /** Averages in the returns that follow an episode's first {@code counted} moves. */
  void add(Episode episode, int counted) {
    if (returns == null) {
      returns = new Returns(byState.length, this::average, histograms);
    }
    boolean cut = !episode.ended() && !method.takesCutForEnd();
    double rest = cut && visits(episode.current()) > 0 ? mean(episode.current()) : 0;
    learn(episode, counted, rest, returns);
    if (cut) {
      if (discounts == null) {
        discounts = new Returns(byState.length, this::addGuessedShares, null);
      }
      // With no rewards and a rest of 1, a return is the discount that the guess came in with.
      learn(episode.withoutRewards(), counted, 1, discounts);
    }
  }

  private void learn(Episode episode, int counted, double rest, Returns into) {
    double gamma = simulator.gamma();
    double after = rest;
    for (int t = episode.length() - 1; t >= counted; t--) {
      after = gamma * after + episode.reward(t);
    }
    method.learn(
        episode.length() > counted ? episode.firstMoves(counted) : episode, gamma, after, into);
  }

  private void average(Returns ofEpisode) {
    lastStateCount = ofEpisode.size();
    if (lastStates.length < lastStateCount) {
      lastStates = new int[2 * lastStateCount];
    }
    for (int i = 0; i < lastStateCount; i++) {
      int state = ofEpisode.state(i);
      int count = ofEpisode.count(state);
      statisticsOf(state).add(ofEpisode.sum(state), count);
      returnsAveraged += count;
      lastStates[i] = state;
    }
  }

  private void addGuessedShares(Returns shares) {
    for (int i = 0; i < shares.size(); i++) {
      statisticsOf(shares.state(i)).addTail(shares.sum(shares.state(i)));
    }
  }

  private ReturnStatistics statisticsOf(int state) {
    ReturnStatistics statistics = byState[state];
    if (statistics == null) {
      statistics = new ReturnStatistics();
      byState[state] = statistics;
      statesVisited++;
    }
    return statistics;
  }

  /** Returns a state's mean return: 0 if it is terminal, NaN if it has not been visited. */
  public double mean(int state) {
    ReturnStatistics statistics = byState[state];
    return statistics != null ? statistics.mean() : simulator.ends(state) ? 0 : Double.NaN;
  }

  /** Returns the number of returns averaged for a state. */
  public long visits(int state) {
    ReturnStatistics statistics = byState[state];
    return statistics == null ? 0 : statistics.visits();
  }

  /** Returns the sample standard deviation of a state's return; NaN before two episodes. */
  public double deviation(int state) {
    ReturnStatistics statistics = byState[state];
    return statistics == null ? Double.NaN : statistics.deviation();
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
    ReturnStatistics statistics = byState[state];
    if (statistics == null) {
      return 0;
    }
    double mean = statistics.mean();
    double margin = statistics.margin(bounds.reach(mean, side));
    double cutError = cutError(state);
    boolean unbounded = Double.isInfinite(margin) && Double.isInfinite(bounds.width());
    return unbounded || Double.isInfinite(cutError) ? Double.NaN : margin + cutError;
  }

  /**
   * Returns by how much cut episodes can have moved a state's mean. It is infinite after any cut at
   * γ = 1, and after a cut that matters in a simulator without bounds.
   */
  public double cutError(int state) {
    ReturnStatistics statistics = byState[state];
    double share = statistics == null ? 0 : statistics.guessedShare();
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
        .mapToObj(s -> statisticsOf(s).lastUpdate(s))
        .toList();
  }

  /** Returns an independent table with the same contents. */
  public ReturnTable copy() {
    ReturnTable copy = new ReturnTable(simulator, bounds, estimator, histograms != null);
    copy.copyFrom(this);
    return copy;
  }

  void copyFrom(ReturnTable other) {
    for (int state = 0; state < byState.length; state++) {
      ReturnStatistics statistics = other.byState[state];
      byState[state] = statistics == null ? null : statistics.copy();
    }
    Map<Integer, ReturnHistogram> copies = histograms;
    if (other.histograms != null && copies != null) {
      other.histograms.forEach((state, histogram) -> copies.put(state, histogram.copy()));
    }
    lastStates = Arrays.copyOf(other.lastStates, other.lastStateCount);
    lastStateCount = other.lastStateCount;
    returnsAveraged = other.returnsAveraged;
    statesVisited = other.statesVisited;
  }

  /** Returns about how much memory a copy takes. */
  public long bytes() {
    return 4L * byState.length + (histograms == null ? 96L : 464L) * statesVisited;
  }

  long returnsAveraged() {
    return returnsAveraged;
  }
}
