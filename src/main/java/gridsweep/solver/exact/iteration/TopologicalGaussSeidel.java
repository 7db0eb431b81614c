package gridsweep.solver.exact.iteration;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Digraph;
import gridsweep.solver.exact.graph.StronglyConnectedComponents;
import gridsweep.solver.exact.graph.Structure;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * In-place value iteration on one strongly connected component at a time, after all those that it
 * leads to (Dai and Goldsmith's topological value iteration). Where states have many actions, most
 * sweeps follow the last greedy policy, as in modified policy iteration.
 *
 * <p>Where a component's cycles pass through a few states, each sweep's changes are soon a fixed
 * share of the last one's. The rest of that geometric series is then added at once (Aitken).
 */
final class TopologicalGaussSeidel implements GaussSeidel {
  /** The series is summed if what it leaves unexplained will shrink the changes to this share. */
  private static final double GAIN = 0.3;

  private static final double SLOWEST = 1 - 1e-9;

  private static final int MOST_EVALUATIONS = 8;

  /** A policy is followed until the changes have shrunk to this share. */
  private static final double EVALUATED = 0.05;

  private final Model model;
  private final WorkMeter meter;
  private final int[] state;
  private final int[] first;
  private final boolean[] mayStay;
  private final boolean descending;
  private final @Nullable PolicyRows policy;
  private final double[] values;
  private final double[] change;

  private final double[] q;
  private int component;
  private double residual;
  private double lastThreshold = Double.POSITIVE_INFINITY;
  private long unreported;

  /** The last sweep's changes: their square, and their product with those of the sweep before. */
  private double square;

  private double product;

  TopologicalGaussSeidel(Model model, WorkMeter meter) {
    this.model = model;
    this.meter = meter;
    Digraph graph = Digraph.of(model);
    StronglyConnectedComponents components = new StronglyConnectedComponents(graph);
    state = components.nodes();
    first = components.first();
    descending = Structure.leadsUpwards(model);
    policy = PolicyRows.suit(model) ? new PolicyRows(model) : null;
    values = new double[model.states()];
    change = new double[values.length];

    mayStay = new boolean[values.length];
    q = new double[Structure.mostActions(model)];
    double low = new LowerBoundStart(model).value();
    Arrays.setAll(values, s -> model.terminal(s) ? 0 : low);
    for (int s = 0; s < values.length; s++) {
      boolean omitted = graph.first[s + 1] - graph.first[s] < model.successors(s);
      mayStay[s] = omitted && Structure.leadsTo(model, s, s);
    }
  }

  @Override
  public boolean run(double threshold, long budget) {
    if (threshold < lastThreshold) {
      restart();
    }
    lastThreshold = threshold;
    long left = budget;
    for (; component + 1 < first.length && left >= 0; component += left >= 0 ? 1 : 0) {
      int s = state[first[component]];
      if (first[component + 1] - first[component] > 1 || mayStay[s]) {
        left = settle(first[component], first[component + 1], threshold, left);
      } else if (!model.terminal(s)) {
        values[s] = Bellman.maxQ(model, values, s);
        count(1, false);
      }
    }
    count(0, true);
    return left >= 0;
  }

  /** Returns a bound on the residual after a run that has settled, but for rounding. */
  double residual() {
    return residual;
  }

  @Override
  public void sweepAll(int times) {
    for (int i = 0; i < times; i++) {
      for (int c = 0; c + 1 < first.length; c++) {
        if (!model.terminal(state[first[c]])) {
          sweep(first[c], first[c + 1], true);
        }
      }
    }
    restart();
  }

  @Override
  public double[] values() {
    return values.clone();
  }

  @Override
  public void load(double[] table) {
    System.arraycopy(table, 0, values, 0, values.length);
    restart();
  }

  private void restart() {
    component = 0;
    residual = 0;
  }

  /** Sweeps one component, and returns what is left of the budget of greedy backups, or -1. */
  private long settle(int from, int to, double threshold, long budget) {
    square = 0;
    for (long left = budget - (to - from); left >= 0; left -= to - from) {
      double before = square;
      double largest = sweep(from, to, true);
      if (!(largest > threshold)) {
        residual = Math.max(residual, largest);
        return left;
      }
      extrapolate(from, to, before);
      double enough = Math.max(threshold / 2, EVALUATED * largest);
      for (int i = 0; policy != null && i < MOST_EVALUATIONS && largest > enough; i++) {
        before = square;
        largest = sweep(from, to, false);
        extrapolate(from, to, before);
      }
    }
    return -1;
  }

  private void extrapolate(int from, int to, double squareBefore) {
    double rate = product / squareBefore;
    double unexplained = square - rate * product;
    double allowed = GAIN * (1 - rate);
    if (rate > 0 && rate < SLOWEST && unexplained < allowed * allowed * square) {
      for (int k = from; k < to; k++) {
        values[state[k]] += rate / (1 - rate) * change[k];
      }
      square = 0;
    }
  }

  /** Returns the largest change. */
  private double sweep(int from, int to, boolean greedy) {
    double largest = 0;
    double squares = 0;
    double products = 0;
    int step = descending ? -1 : 1;
    for (int k = descending ? to - 1 : from; k >= from && k < to; k += step) {
      int s = state[k];
      double value = greedy || policy == null ? improve(s) : policy.backUp(values, s);
      double move = value - values[s];
      values[s] = value;
      largest = Math.abs(move) <= largest ? largest : Math.max(largest, Math.abs(move));
      squares += move * move;
      products += move * change[k];
      change[k] = move;
    }
    square = squares;
    product = products;
    count(to - from, false);
    return largest;
  }

  private double improve(int s) {
    if (policy == null && !mayStay[s]) {
      return Bellman.maxQ(model, values, s);
    }
    int best = Bellman.greedy(model, values, s, q);
    for (int a = 0; mayStay[s] && a < model.actions(s); a++) {
      q[a] = untilLeft(s, a, q[a]);
      best = a == 0 || q[a] > q[best] ? a : best;
    }
    if (policy != null) {
      policy.choose(s, best);
    }
    return q[best];
  }

  /**
   * Returns the value of taking an action until the state is left, given that of taking it once.
   */
  private double untilLeft(int s, int a, double once) {
    double leaving = PolicyRows.leaving(model, s, a);
    // In a reduced model, staying put for ever always loses.
    return leaving == 0 ? Double.NEGATIVE_INFINITY : values[s] + (once - values[s]) / leaving;
  }

  /** Tells the meter of backups in batches, since a component may be a single state. */
  private void count(int backups, boolean last) {
    unreported += backups;
    if (last || unreported >= values.length) {
      meter.add(unreported, unreported * model.totalOutcomes() / values.length);
      unreported = 0;
    }
  }
}
