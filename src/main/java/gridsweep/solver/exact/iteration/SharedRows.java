package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import java.util.Arrays;
import java.util.Optional;

/**
 * For models in which many actions lead to the same next states with the same chances, as ordering
 * up to one stock level does from any lower one. Each such <em>afterstate</em> is summed once a
 * sweep.
 */
final class SharedRows implements PackedRows {
  /** It pays only if the afterstates hold this many times fewer outcomes than the actions do. */
  private static final int SAVING = 8;

  private static final int LEAST_OUTCOMES = 3;
  private static final int MOST_PROBES = 8;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final Model model;
  private final int[] rowOfPair;
  private final int[] greedyRow;
  private final double[] greedyReward;

  /** A hash table of rows, counted from 1. */
  private final int[] table;

  private int[] first = new int[64];
  private int[] next = new int[64];
  private double[] chance = new double[64];
  private double[] ahead = {};
  private int rows;

  private SharedRows(Model model) {
    this.model = model;
    rowOfPair = new int[model.pairs()];
    greedyRow = new int[model.states()];
    greedyReward = new double[model.states()];
    table = new int[Integer.highestOneBit(1 + model.pairs() / 2)];
  }

  /** Finds the afterstates of a model that never ends, unless there are too many. */
  static Optional<PackedRows> of(Model model) {
    if (model.totalOutcomes() < (long) LEAST_OUTCOMES * model.pairs()
        || model.pairs() < (long) SAVING * model.states()) {
      return Optional.empty();
    }
    SharedRows shared = new SharedRows(model);
    // The afterstate last found for each of the model's rows, from 1. Its chances need no check.
    int[] last = new int[model.rows()];
    for (int s = 0; s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        int row = last[model.row(s, a)] - 1;
        if (row < 0 || !shared.leadsAlike(row, s, a)) {
          row = shared.find(s, a);
          last[model.row(s, a)] = row + 1;
        }
        shared.rowOfPair[model.pair(s, a)] = row;
      }
      if (shared.first[shared.rows] > model.totalOutcomes() / SAVING) {
        return Optional.empty();
      }
    }
    shared.ahead = new double[shared.rows];
    return Optional.of(shared);
  }

  @Override
  public SweepResult improve(double[] values, double[] into) {
    sumRows(values);
    for (int s = 0; s < into.length; s++) {
      int best = 0;
      double highest = Double.NEGATIVE_INFINITY;
      for (int a = 0, actions = model.actions(s), pair = model.pair(s, 0); a < actions; a++) {
        double q = model.expectedReward(s, a) + ahead[rowOfPair[pair + a]];
        if (q > highest) {
          highest = q;
          best = a;
        }
      }
      greedyRow[s] = rowOfPair[model.pair(s, best)];
      greedyReward[s] = model.expectedReward(s, best);
    }
    return write(values, into);
  }

  @Override
  public SweepResult follow(double[] values, double[] into) {
    sumRows(values);
    return write(values, into);
  }

  private void sumRows(double[] values) {
    for (int row = 0; row < rows; row++) {
      double sum = 0;
      for (int j = first[row], end = first[row + 1]; j < end; j++) {
        sum += chance[j] * values[next[j]];
      }
      ahead[row] = model.gamma() * sum;
    }
  }

  private SweepResult write(double[] values, double[] into) {
    for (int s = 0; s < into.length; s++) {
      into[s] = greedyReward[s] + ahead[greedyRow[s]];
    }
    return new SweepResult(ChangeRange.between(values, into), first[rows]);
  }

  /** Hashes only a row's two ends. A match that this misses costs time, and nothing else. */
  private int find(int s, int a) {
    int outcomes = model.outcomes(s, a);
    long hash = (Double.doubleToRawLongBits(model.probability(s, a, 0)) + outcomes) * MIX;
    hash = ((hash + model.next(s, a, 0)) * MIX + model.next(s, a, outcomes - 1)) * MIX;
    int at = 0;
    for (int probe = 0; probe < MOST_PROBES; probe++) {
      at = ((int) (hash >>> 32) + probe) & (table.length - 1);
      if (table[at] == 0) {
        break;
      } else if (holds(table[at] - 1, s, a, outcomes)) {
        return table[at] - 1;
      }
    }
    append(s, a, outcomes);
    table[at] = rows;
    return rows - 1;
  }

  private boolean leadsAlike(int row, int s, int a) {
    int from = first[row];
    int o = first[row + 1] - from;
    do {
      o--;
    } while (o >= 0 && next[from + o] == model.next(s, a, o));
    return o < 0;
  }

  private boolean holds(int row, int s, int a, int outcomes) {
    int from = first[row];
    if (first[row + 1] - from != outcomes) {
      return false;
    }
    for (int o = 0; o < outcomes; o++) {
      if (next[from + o] != model.next(s, a, o) || chance[from + o] != model.probability(s, a, o)) {
        return false;
      }
    }
    return true;
  }

  private void append(int s, int a, int outcomes) {
    int from = first[rows];
    if (from + outcomes > next.length) {
      next = Arrays.copyOf(next, 2 * (from + outcomes));
      chance = Arrays.copyOf(chance, next.length);
    }
    if (rows + 2 > first.length) {
      first = Arrays.copyOf(first, 2 * first.length);
    }
    for (int o = 0; o < outcomes; o++) {
      next[from + o] = model.next(s, a, o);
      chance[from + o] = model.probability(s, a, o);
    }
    first[++rows] = from + outcomes;
  }
}
