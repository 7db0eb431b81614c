package gridsweep.solver.exact.iteration;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Digraph;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * Values laid out by rank, and the backup of a run of them.
 *
 * <p>A state with at most four actions and four neighbours gets a <em>stencil</em>: each action's
 * reward and the weights of the neighbours, with any chance of staying put divided out. States of
 * one shape share it, and its backup has no branches. Other states go through {@link Bellman}.
 */
final class Stencils implements RankedValues {
  private static final int SIDE = 4;
  private static final int ROW = SIDE + 1;
  private static final int NONE = -1;

  /** The values by rank, and then a 0 for every way to end. */
  private final double[] values;

  private final Model model;
  private final StateOrder order;
  private final IntToDoubleFunction byState;
  private final boolean oneAction;

  /** For each rank, where its stencil begins and the ranks of its four neighbours. */
  private final int[] links;

  /** For each rank, the row of its stencil that was best in its last greedy backup. */
  private final byte[] action;

  private double[] weights = new double[SIDE * ROW * 16];

  /** The first stencil is all zeros. It serves the ranks that are terminal in this model. */
  private int used = SIDE * ROW;

  Stencils(Model model, StateOrder order) {
    this.model = model;
    this.order = order;
    int count = order.size();
    values = new double[count + 1];
    byState = s -> values[order.rank[s]];
    oneAction = model.pairs() == model.nonTerminalStates();
    action = new byte[count];
    links = new int[count * ROW];
    int[] stencils = new int[model.shapes() * (ROW + 1)];
    for (int s = 0; s < model.states(); s++) {
      if (!model.terminal(s)) {
        link(s, stencils);
      }
    }
  }

  /** Tells whether the average state is small enough for a stencil. */
  static boolean suit(Model model) {
    long states = model.nonTerminalStates();
    return model.pairs() <= SIDE * states && Digraph.moves(model) <= ROW * states;
  }

  @Override
  public double backUp(int from, int to, boolean greedy, boolean relative) {
    double[] v = values;
    double[] w = weights;
    int largest = 0;
    for (int i = from; i < to; i++) {
      int at = links[i * ROW];
      double value;
      if (at == NONE) {
        value = Bellman.value(model, byState, null, order.state[i]);
      } else {
        double d = v[links[i * ROW + 4]];
        double a = v[links[i * ROW + 1]];
        double b = v[links[i * ROW + 2]];
        double c = v[links[i * ROW + 3]];
        if (greedy && !oneAction) {
          double q0 = q(w, at, a, b, c, d);
          double q3 = q(w, at + 3 * ROW, a, b, c, d);
          double q1 = q(w, at + ROW, a, b, c, d);
          double q2 = q(w, at + 2 * ROW, a, b, c, d);
          double low = Math.max(q0, q1);
          double high = Math.max(q2, q3);
          int pair = below(low, high);
          action[i] = (byte) (2 * pair + ((below(q0, q1) & ~pair) | (below(q2, q3) & pair)));
          value = Math.max(low, high);
        } else {
          value = q(w, at + action[i] * ROW, a, b, c, d);
        }
      }
      value = relative ? RankedValues.flushed(value) : value;
      largest = Math.max(largest, RankedValues.changeBits(v[i], value, relative));
      v[i] = value;
    }
    return RankedValues.change(largest);
  }

  @Override
  public double[] values() {
    double[] table = new double[order.rank.length];
    for (int s = 0; s < table.length; s++) {
      table[s] = values[order.rank[s]];
    }
    return table;
  }

  @Override
  public void set(int rank, double value) {
    values[rank] = value;
  }

  /** Returns 1 if x is less than y, and 0 if it is greater, without a branch. */
  private static int below(double x, double y) {
    return (int) (Double.doubleToRawLongBits(x - y) >>> 63);
  }

  private static double q(double[] w, int at, double a, double b, double c, double d) {
    return (w[at + 4] * d + w[at + 3] * c) + (w[at + 2] * b + w[at + 1] * a + w[at]);
  }

  private void link(int s, int[] stencils) {
    int at = order.rank[s] * ROW;
    int width = model.successors(s);
    int own = width;
    int linked = 0;
    for (int slot = 0; slot < width && linked <= SIDE; slot++) {
      int next = model.successor(s, slot);
      if (next == s) {
        own = slot;
      } else if (++linked <= SIDE) {
        links[at + linked] = next == Model.END ? order.size() : order.rank[next];
      }
    }
    if (linked > SIDE || model.actions(s) > SIDE) {
      links[at] = NONE;
      return;
    }
    while (linked < SIDE) {
      links[at + ++linked] = order.size();
    }
    int key = model.shape(s) * (ROW + 1) + own;
    if (stencils[key] == 0) {
      stencils[key] = stencil(s, own);
    }
    links[at] = stencils[key];
  }

  private int stencil(int s, int own) {
    int first = used;
    int rows = oneAction ? 1 : SIDE;
    used += rows * ROW;
    if (used > weights.length) {
      weights = Arrays.copyOf(weights, used + used / 2);
    }
    for (int row = 0; row < rows; row++) {
      int a = row % model.actions(s);
      int at = first + row * ROW;
      double leaving = 1 - model.gamma();
      weights[at] = model.expectedReward(s, a);
      for (int o = 0; o < model.outcomes(s, a); o++) {
        int slot = model.slot(s, a, o);
        if (slot != own) {
          double weight = model.gamma() * model.probability(s, a, o);
          weights[at + (slot < own ? slot + 1 : slot)] += weight;
          leaving += weight;
        }
      }
      if (leaving == 0) {
        weights[at] = Double.NEGATIVE_INFINITY; // in a reduced model, staying put always loses
      }
      for (int j = 0; j < ROW && leaving > 0; j++) {
        weights[at + j] /= leaving;
      }
    }
    return first;
  }
}
