package gridsweep.solver.dp;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Tarjan's strongly connected components, with a stack of its own. */
final class Components {
  private Components() {}

  /**
   * Labels each node with one node of its component.
   *
   * @param firstEdge where each node's edges begin, and after the last node where they end
   * @param target the node that an edge leads to, or -1 to ignore the edge
   */
  static int[] of(int[] firstEdge, IntUnaryOperator target) {
    int nodes = firstEdge.length - 1;
    int[] component = new int[nodes];
    int[] found = new int[nodes];
    int[] lowest = new int[nodes];
    int[] edge = Arrays.copyOf(firstEdge, nodes);
    int[] path = new int[nodes];
    int[] open = new int[nodes];
    Arrays.fill(component, -1);
    int clock = 0;
    int opened = 0;
    for (int root = 0; root < nodes; root++) {
      path[0] = root;
      for (int depth = found[root] == 0 ? 0 : -1; depth >= 0; ) {
        int node = path[depth];
        if (found[node] == 0) {
          found[node] = ++clock;
          lowest[node] = clock;
          open[opened++] = node;
        }
        if (edge[node] < firstEdge[node + 1]) {
          int next = target.applyAsInt(edge[node]);
          if (next >= 0 && found[next] == 0) {
            path[++depth] = next; // the edge is looked at again on the way back
            continue;
          }
          if (next >= 0 && component[next] < 0) {
            lowest[node] = Math.min(lowest[node], lowest[next]);
          }
          edge[node]++;
        } else {
          while (lowest[node] == found[node] && component[node] < 0) {
            component[open[--opened]] = node;
          }
          depth--;
        }
      }
    }
    return component;
  }
}
