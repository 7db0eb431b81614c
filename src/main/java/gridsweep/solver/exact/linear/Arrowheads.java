package gridsweep.solver.exact.linear;

import gridsweep.solver.exact.graph.Digraph;

/**
 * A chain's entries within components, sorted by the earlier of their row and column. Each
 * position's group is thus its row to the right of the diagonal and its column below it.
 */
final class Arrowheads {
  final int[] first;
  final double[] weight;

  /** The chance of ending, or of moving to another component, by position. */
  final double[] leaving;

  /** The later position, complemented if it is the entry's row. */
  private final int[] other;

  Arrowheads(PolicyMatrix chain, AssemblyTree tree) {
    int states = tree.fronts == 0 ? 0 : tree.state.length;
    Digraph graph = chain.graph;
    first = new int[states + 1];
    leaving = new double[states];
    for (int f = 0, c = 0; f < tree.fronts; f++) {
      while (tree.firstOfComponent[c + 1] <= tree.firstPivot[f]) {
        c++;
      }
      for (int k = tree.firstPivot[f]; k < tree.endOfPivots[f]; k++) {
        int s = tree.state[k];
        leaving[k] = chain.ending[s];
        for (int e = graph.first[s]; e < graph.first[s + 1]; e++) {
          int j = tree.position[graph.target[e]];
          if (j < tree.firstOfComponent[c]) {
            leaving[k] += chain.weight[e];
          } else {
            first[Math.min(j, k)]++;
          }
        }
      }
    }
    for (int k = 0; k < states; k++) {
      first[k + 1] += first[k];
    }
    other = new int[first[states]];
    weight = new double[other.length];
    for (int f = 0, c = 0; f < tree.fronts; f++) {
      while (tree.firstOfComponent[c + 1] <= tree.firstPivot[f]) {
        c++;
      }
      for (int k = tree.firstPivot[f]; k < tree.endOfPivots[f]; k++) {
        for (int e = graph.first[tree.state[k]]; e < graph.first[tree.state[k] + 1]; e++) {
          int j = tree.position[graph.target[e]];
          if (j >= tree.firstOfComponent[c]) {
            int at = --first[Math.min(j, k)];
            other[at] = j > k ? j : ~k;
            weight[at] = chain.weight[e];
          }
        }
      }
    }
  }

  int later(int entry) {
    return inRow(entry) ? other[entry] : ~other[entry];
  }

  boolean inRow(int entry) {
    return other[entry] >= 0;
  }
}
