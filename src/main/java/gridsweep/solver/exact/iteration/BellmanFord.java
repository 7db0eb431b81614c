package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Structure;
import java.util.Arrays;
import java.util.Optional;

/**
 * Solves a deterministic model by in-place sweeps from −∞, until one changes nothing. That takes
 * fewer sweeps than the best paths have steps, and leaves no residual but for rounding.
 */
final class BellmanFord {
  private static final int MOST_SWEEPS = 40;

  private final Model model;

  /** The best reward for moving to each successor, in a range for each shape. */
  private final double[] reward;

  private final int[] first;

  /** A 0 for {@link Model#END}, and then the values by state. */
  private final double[] values;

  private BellmanFord(Model model) {
    this.model = model;
    first = new int[model.shapes()];
    values = new double[model.states() + 1];
    double[] best = new double[64];
    for (int s = 0, size = 1; s < model.states(); s++) {
      values[s + 1] = model.terminal(s) ? 0 : Double.NEGATIVE_INFINITY;
      if (first[model.shape(s)] == 0) {
        int from = size;
        first[model.shape(s)] = from;
        size += model.successors(s);
        best = size <= best.length ? best : Arrays.copyOf(best, 2 * size);
        Arrays.fill(best, from, size, Double.NEGATIVE_INFINITY);
        for (int a = 0; a < model.actions(s); a++) {
          int i = from + model.slot(s, a, 0);
          best[i] = Math.max(best[i], model.expectedReward(s, a));
        }
      }
    }
    reward = best;
  }

  /** Returns nothing if the best paths are long, or if some never end. */
  static Optional<double[]> solve(Model model, WorkMeter meter) {
    BellmanFord paths = new BellmanFord(model);
    boolean descending = Structure.leadsUpwards(model);
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++, descending = !descending) {
      meter.add(model.nonTerminalStates(), model.totalOutcomes());
      if (!paths.sweep(descending)) {
        return Optional.of(Arrays.copyOfRange(paths.values, 1, paths.values.length))
            .filter(found -> Double.isFinite(ChangeRange.largestValue(found)));
      }
    }
    return Optional.empty();
  }

  /** Tells whether a value changed. */
  private boolean sweep(boolean descending) {
    Model m = model;
    double[] v = values;
    double[] r = reward;
    double gamma = m.gamma();
    boolean changed = false;
    for (int i = 0, states = m.states(); i < states; i++) {
      int s = descending ? states - 1 - i : i;
      int from = first[m.shape(s)];
      double best = v[s + 1];
      for (int slot = m.successors(s); slot != 0; ) {
        double q = r[from + --slot] + gamma * v[m.successor(s, slot) + 1];
        if (q > best) {
          best = q;
          changed = true;
        }
      }
      v[s + 1] = best;
    }
    return changed;
  }
}
