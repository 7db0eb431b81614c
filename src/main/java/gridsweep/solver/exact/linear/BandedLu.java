package gridsweep.solver.exact.linear;

import gridsweep.solver.exact.graph.Digraph;
import java.util.Arrays;

/**
 * The LU factors of a chain that moves only a few states up or down, such as a queue. Its own order
 * fills nothing outside the band, and its fronts would be too small to repay their setting up.
 * Pivots are sums, as in {@link FrontalMatrix}.
 */
final class BandedLu implements Factors {
  static final int WIDEST = 4;

  private static final int OPERATIONS_PER_ENTRY = 30;

  private final int reach;

  /** Each row's band, with the diagonal in its middle. */
  private final double[] band;

  private final double[] ending;

  BandedLu(int states, int reach) {
    this.reach = reach;
    band = new double[states * (2 * reach + 1)];
    ending = new double[states];
  }

  /** Returns the longest move, or any that is longer than {@link #WIDEST}. */
  static int reach(Digraph graph) {
    int reach = 0;
    for (int s = 0; s < graph.nodes() && reach <= WIDEST; s++) {
      for (int e = graph.first[s]; e < graph.first[s + 1]; e++) {
        reach = Math.max(reach, Math.abs(graph.target[e] - s));
      }
    }
    return reach;
  }

  @Override
  public boolean factor(PolicyMatrix chain) {
    Arrays.fill(band, 0);
    for (int s = 0; s < ending.length; s++) {
      for (int e = chain.graph.first[s]; e < chain.graph.first[s + 1]; e++) {
        band[at(s, chain.graph.target[e])] += chain.weight[e];
      }
      double ends = chain.ending[s];
      for (int k = Math.max(0, s - reach); k < s; k++) {
        double share = band[at(s, k)];
        ends += share * ending[k];
        for (int j = k + 1; j <= k + reach; j++) {
          band[at(s, j)] += share * band[at(k, j)];
        }
      }
      double leaving = ends;
      for (int j = s + 1; j <= s + reach; j++) {
        leaving += band[at(s, j)];
      }
      if (leaving == 0) {
        return false;
      }
      band[at(s, s)] = leaving;
      ending[s] = ends / leaving;
      for (int j = s + 1; j <= s + reach; j++) {
        band[at(s, j)] /= leaving;
      }
    }
    return true;
  }

  @Override
  public double[] solve(PolicyMatrix chain, double[] rewards) {
    double[] values = new double[rewards.length];
    for (int s = 0; s < values.length; s++) {
      double sum = rewards[s];
      for (int k = Math.max(0, s - reach); k < s; k++) {
        sum += band[at(s, k)] * values[k];
      }
      values[s] = sum / band[at(s, s)];
    }
    for (int s = values.length - 1; s >= 0; s--) {
      for (int j = Math.min(values.length - 1, s + reach); j > s; j--) {
        values[s] += band[at(s, j)] * values[j];
      }
    }
    return values;
  }

  @Override
  public long operations() {
    return (long) OPERATIONS_PER_ENTRY * band.length;
  }

  private int at(int row, int column) {
    return row * 2 * reach + reach + column;
  }
}
