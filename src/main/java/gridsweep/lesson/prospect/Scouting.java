package gridsweep.lesson.prospect;

import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.sampling.Episode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * The scouts sent so far, and the first-visit intervals that they give. A return that a battery cut
 * short is completed with the estimate of the cell where it stopped, whose margin it adds to its
 * own.
 */
public final class Scouting {
  private static final double STANDARD_ERRORS = 2;
  private static final int MOST_RELAYS = 200;
  private static final double NEGLIGIBLE = 1e-6;

  /**
   * One cell's returns, summed. {@code stops} sums the discounts on the cells where they were cut.
   */
  private static final class ReturnSums {
    int count;
    double returns;
    double variances;
    final Map<Integer, Double> stops = new TreeMap<>();
  }

  private final ScoutRules rules;
  private final List<Integer> routes;
  private final long luck;
  private final Map<Integer, ReturnSums> sums = new HashMap<>();
  private final Map<Integer, Integer> drops = new HashMap<>();
  private final Map<Integer, ValueInterval> intervals = new HashMap<>();
  private int sent;

  /** Begins with no scout sent. {@code routes} are the cells whose values are to be compared. */
  public Scouting(ScoutRules rules, List<Integer> routes, long luck) {
    this.rules = rules;
    this.routes = routes;
    this.luck = luck;
  }

  public ScoutRules rules() {
    return rules;
  }

  public List<Integer> routes() {
    return routes;
  }

  public int sent() {
    return sent;
  }

  /** Drops a scout. A cell's nth scout runs the same way, whatever was sent elsewhere. */
  public Episode drop(int state) {
    long seed =
        new Dice(new Dice(luck).nextLong() + state).nextLong()
            + drops.merge(state, 1, Integer::sum);
    return rules.run(state, new Dice(new Dice(seed).nextLong()));
  }

  /** Adds a scout's returns to the cells on its path. */
  public void add(Episode episode) {
    double gamma = rules.model().gamma();
    double[] returns = episode.returns(gamma);
    Set<Integer> visited = new HashSet<>();
    for (int t = 0; t < episode.length(); t++) {
      if (visited.add(episode.state(t))) {
        ReturnSums cell = sums.computeIfAbsent(episode.state(t), unused -> new ReturnSums());
        cell.count++;
        cell.returns += returns[t];
        cell.variances += rules.variance(episode.state(t), t);
        if (!episode.ended()) {
          cell.stops.merge(episode.current(), Math.pow(gamma, episode.length() - t), Double::sum);
        }
      }
    }
    sent++;
    intervals.clear();
  }

  /** Returns how many returns a cell has. */
  public int samples(int state) {
    ReturnSums cell = sums.get(state);
    return cell == null ? 0 : cell.count;
  }

  /** Returns the cells whose returns make up a cell's estimate, itself too, with their weights. */
  public SortedMap<Integer, Double> legs(int state) {
    SortedMap<Integer, Double> weights = new TreeMap<>();
    Map<Integer, Double> front = Map.of(state, 1.0);
    for (int relay = 0; relay < MOST_RELAYS && !front.isEmpty(); relay++) {
      Map<Integer, Double> next = new TreeMap<>();
      front.forEach(
          (leg, weight) -> {
            weights.merge(leg, weight, Double::sum);
            ReturnSums cell = sums.get(leg);
            if (cell != null && weight > NEGLIGIBLE) {
              cell.stops.forEach(
                  (stop, sum) -> next.merge(stop, weight * sum / cell.count, Double::sum));
            }
          });
      front = next;
    }
    // Legs that only lead to each other never reach an end, and so bound nothing.
    front.keySet().forEach(leg -> weights.put(leg, Double.POSITIVE_INFINITY));
    return weights;
  }

  /** Returns the routes, and the cells that their estimates lean on. */
  List<Integer> cellsInPlay() {
    return routes.stream().flatMap(route -> legs(route).keySet().stream()).distinct().toList();
  }

  /** Returns the interval of a cell's own returns, without the legs after them. */
  public ValueInterval leg(int state) {
    ReturnSums cell = sums.get(state);
    return cell == null
        ? ValueInterval.UNKNOWN
        : new ValueInterval(
            cell.returns / cell.count, STANDARD_ERRORS * Math.sqrt(cell.variances) / cell.count);
  }

  public ValueInterval interval(int state) {
    return intervals.computeIfAbsent(state, this::addLegs);
  }

  private ValueInterval addLegs(int state) {
    double mean = 0;
    double margin = 0;
    for (Map.Entry<Integer, Double> leg : legs(state).entrySet()) {
      ValueInterval own = leg(leg.getKey());
      if (!own.known() || leg.getValue().isInfinite()) {
        return ValueInterval.UNKNOWN;
      }
      mean += leg.getValue() * own.mean();
      margin += leg.getValue() * own.margin();
    }
    return new ValueInterval(mean, margin);
  }

  /** Returns the route with the highest estimate. */
  public int leader() {
    return highest(routes, route -> interval(route).mean());
  }

  /** Tells whether the leader's interval lies above all the others. */
  public boolean separated() {
    int leader = leader();
    return routes.size() > 1
        && routes.stream()
            .allMatch(route -> route == leader || interval(leader).clears(interval(route)));
  }

  /** Tells whether the leader is separated, and not by a fluke. */
  public boolean proved() {
    return separated() && leader() == highest(routes, rules::trueValue);
  }

  /** Returns the first of the cells with the highest score. */
  static int highest(List<Integer> cells, ToDoubleFunction<Integer> score) {
    int best = cells.get(0);
    double most = Double.NEGATIVE_INFINITY;
    for (int cell : cells) {
      double own = score.applyAsDouble(cell);
      if (own > most + ValueInterval.ROUNDING) {
        best = cell;
        most = own;
      }
    }
    return best;
  }
}
