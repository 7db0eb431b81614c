package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.StronglyConnectedComponents;
import gridsweep.solver.exact.graph.Structure;
import java.util.Arrays;

/**
 * Modified policy iteration in place, on one strongly connected component at a time, after all
 * those that it leads to (as in Dai and Goldsmith's topological value iteration). If a component's
 * values are slow to settle, its sweeps go back and forth.
 *
 * <p>Where a component's cycles pass through a few states, each sweep's changes are soon a fixed
 * share of the last one's. The rest of that geometric series is then added at once (Aitken).
 */
final class TopologicalGaussSeidel implements GaussSeidel {
  /** The series is summed if what it leaves unexplained will shrink the changes to this share. */
  private static final double GAIN = 0.5;

  private static final double SLOWEST = 1 - 1e-9;

  private static final int MOST_EVALUATIONS = 8;

  /** A policy is followed until the changes have shrunk to this share, or less if it is stable. */
  private static final double EVALUATED = 0.1;

  /** A policy counts as stable once fewer than this share of the states switch. */
  private static final double STABLE = 0.03;

  /** An action must lead by this share of the threshold to replace the policy's. */
  private static final double MARGIN = 0.25;

  /** With over this share of the states in one component, it does not pay to find the others. */
  private static final int GIANT = 16;

  private final Model model;
  private final WorkMeter meter;
  private final int[] state;
  private final int[] first;
  private final boolean descending;
  private final PolicyRows policy;

  /** A 0 for {@link Model#END}, and then the values by state. */
  private final double[] values;

  /** By place, each value when it was last measured, and its change then. */
  private final double[] measured;

  private final double[] change;
  private int component;
  private double margin;
  private double residual;
  private double lastThreshold = Double.POSITIVE_INFINITY;
  private long backups;
  private long greedyBackups;

  /** The last changes: their square, and their product with those before. */
  private double square;

  private double product;

  TopologicalGaussSeidel(Model model, WorkMeter meter) {
    this.model = model;
    this.meter = meter;
    StronglyConnectedComponents components =
        StronglyConnectedComponents.ifSmall(model, model.states() / GIANT).orElse(null);
    state = components == null ? Structure.acting(model) : components.nodes();
    first = components == null ? new int[] {0, state.length} : components.first();
    descending = Structure.leadsUpwards(model);
    ShapeRows rows = new ShapeRows(model);
    policy = new PolicyRows(model, rows, state);
    values = new double[model.states() + 1];
    measured = new double[state.length];
    change = new double[state.length];
    // Values rise sooner than they fall. But from far below, an extrapolation may overshoot by far.
    double steps = Math.min(1 / (1 - model.gamma()), 4 * Math.sqrt(state.length));
    for (int s : state) {
      values[s + 1] = model.terminal(s) ? 0 : steps * rows.lowestReward();
    }
  }

  @Override
  public boolean run(double threshold, long budget) {
    if (threshold < lastThreshold) {
      // Later runs may be down to rounding, where a margin would pass for a residual that shrinks.
      margin = Double.isInfinite(lastThreshold) ? MARGIN * threshold : 0;
      restart();
    }
    lastThreshold = threshold;
    long left = budget;
    for (; component + 1 < first.length && left >= 0; component += left >= 0 ? 1 : 0) {
      int from = first[component];
      if (first[component + 1] - from > 1) {
        left = settle(from, first[component + 1], threshold, left);
      } else {
        improve(from, from + 1, descending, 0);
      }
    }
    report();
    return left >= 0;
  }

  /** Returns a bound on the residual after a run that has settled, but for rounding. */
  double residual() {
    return residual;
  }

  @Override
  public void sweepAll(int times) {
    for (int c = 0; c + 1 < first.length; c++) {
      improve(first[c], first[c + 1], descending, 0);
      for (int i = 1; i < times; i++) {
        follow(first[c], first[c + 1], descending);
      }
    }
    restart();
  }

  @Override
  public double[] values() {
    return Arrays.copyOfRange(values, 1, values.length);
  }

  @Override
  public void load(double[] table) {
    System.arraycopy(table, 0, values, 1, table.length);
    restart();
  }

  private void restart() {
    component = 0;
    residual = 0;
  }

  /**
   * Sweeps one component, and returns what is left of the budget, or -1. A greedy backup costs 1.
   */
  private long settle(int from, int to, double threshold, long budget) {
    long evaluation = (long) (to - from) * model.nonTerminalStates() / model.pairs();
    boolean bothWays = false;
    boolean down = descending;
    measure(from, to);
    for (long left = budget - (to - from); left >= 0; left -= to - from) {
      double switched = (double) improve(from, to, down, margin) / (to - from);
      double largest = measure(from, to);
      if (!(largest + margin > threshold)) {
        residual = Math.max(residual, largest + margin);
        return left;
      }
      double enough = Math.max(threshold / 2, EVALUATED * largest * Math.min(1, switched / STABLE));
      square = 0;
      for (int i = 0; i < MOST_EVALUATIONS && largest > enough; i++) {
        left -= bothWays ? 2 * evaluation : evaluation;
        if (bothWays) {
          follow(from, to, !down);
        }
        follow(from, to, down);
        double before = square;
        largest = measure(from, to);
        extrapolate(from, to, before);
      }
      bothWays |= largest > enough && switched > STABLE;
      down ^= bothWays;
    }
    return -1;
  }

  /** Returns the largest change since the last call. */
  private double measure(int from, int to) {
    double largest = 0;
    double squares = 0;
    double products = 0;
    for (int k = from; k < to; k++) {
      double move = values[state[k] + 1] - measured[k];
      measured[k] = values[state[k] + 1];
      // A branch that is rarely taken beats Math.max, and this one lets a NaN through.
      largest = Math.abs(move) <= largest ? largest : Math.max(largest, Math.abs(move));
      squares += move * move;
      products += move * change[k];
      change[k] = move;
    }
    square = squares;
    product = products;
    return largest;
  }

  private void extrapolate(int from, int to, double squareBefore) {
    double rate = product / squareBefore;
    double unexplained = square - rate * product;
    double allowed = GAIN * (1 - rate);
    if (rate > 0 && rate < SLOWEST && unexplained < allowed * allowed * square) {
      double factor = rate / (1 - rate);
      for (int k = from; k < to; k++) {
        measured[k] += factor * change[k];
        values[state[k] + 1] = measured[k];
      }
      square = 0;
    }
  }

  private int improve(int from, int to, boolean down, double lead) {
    backups += to - from;
    greedyBackups += to - from;
    // A component may be a single state, so the meter hears of backups in batches.
    if (backups >= state.length) {
      report();
    }
    return policy.improve(values, from, to, down, lead);
  }

  private void follow(int from, int to, boolean down) {
    backups += to - from;
    policy.follow(values, from, to, down);
  }

  private void report() {
    double pairs = (double) greedyBackups * model.pairs() / state.length + backups - greedyBackups;
    meter.add(backups, (long) (pairs * model.totalOutcomes() / model.pairs()));
    backups = 0;
    greedyBackups = 0;
  }
}
