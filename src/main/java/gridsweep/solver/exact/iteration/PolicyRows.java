package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;

/**
 * A copy of one of each state's {@link ShapeRows rows}, with its next states written out. Its
 * sweeps work in place, on a range of places in a list of states.
 */
final class PolicyRows {
  private final Model model;
  private final ShapeRows rows;
  private final int[] state;
  private final int[] first;
  private final int[] next;
  private final double[] weight;

  PolicyRows(Model model, ShapeRows rows, int[] state) {
    this.model = model;
    this.rows = rows;
    this.state = state;
    first = new int[state.length];
    int entries = 0;
    for (int k = 0; k < first.length; k++) {
      first[k] = entries;
      entries += rows.longest(state[k]);
    }
    next = new int[entries];
    weight = new double[entries];
  }

  /**
   * Backs up each state, with another action if that leads by more than a margin. Returns how many
   * have switched.
   */
  int improve(double[] values, int from, int to, boolean descending, double margin) {
    // The compiler would load fields again for each row.
    int[] nexts = next;
    double[] weights = weight;
    int switches = 0;
    for (int i = from; i < to; i++) {
      int k = descending ? from + to - 1 - i : i;
      int s = state[k];
      int held = first[k];
      double value = nexts[held] == 0 ? Double.NEGATIVE_INFINITY : q(nexts, weights, held, values);
      int row = rows.best(values, s, value + margin);
      // Values that overflow have no best row, but each state needs one.
      row = row == ShapeRows.NONE && nexts[held] == 0 ? rows.first(s) : row;
      if (row != ShapeRows.NONE) {
        switches++;
        choose(s, row, held);
        value = q(nexts, weights, held, values);
      }
      values[s + 1] = value;
    }
    return switches;
  }

  /** Backs up each state with the action that it has. */
  void follow(double[] values, int from, int to, boolean descending) {
    int[] states = state;
    int[] firsts = first;
    int[] nexts = next;
    double[] weights = weight;
    for (int i = from; i < to; i++) {
      int k = descending ? from + to - 1 - i : i;
      values[states[k] + 1] = q(nexts, weights, firsts[k], values);
    }
  }

  /** Sums in the order of {@link ShapeRows#best}, so that an action never beats itself. */
  private static double q(int[] next, double[] w, int row, double[] v) {
    int j = row + 3;
    int stop = next[row];
    double q = w[row] + w[row + 2] * v[next[row + 2]] + w[row + 1] * v[next[row + 1]];
    if (j != stop) {
      q += w[j + 1] * v[next[j + 1]] + w[j] * v[next[j]];
      for (j += 2; j != stop; j += 2) {
        q += w[j + 1] * v[next[j + 1]] + w[j] * v[next[j]];
      }
    }
    return q;
  }

  private void choose(int s, int row, int place) {
    int shift = place - row;
    int stop = rows.slot[row];
    next[place] = stop + shift;
    weight[place] = rows.weight[row];
    int j = row + 1;
    do {
      copy(s, j, j + shift);
      copy(s, j + 1, j + 1 + shift);
      j += 2;
    } while (j != stop);
  }

  private void copy(int s, int from, int to) {
    next[to] = model.successor(s, rows.slot[from]) + 1;
    weight[to] = rows.weight[from];
  }
}
