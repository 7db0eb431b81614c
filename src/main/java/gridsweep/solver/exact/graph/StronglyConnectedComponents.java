package gridsweep.solver.exact.graph;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Tarjan's algorithm. It does not recurse, because a path can have a million states. */
final class StronglyConnectedComponents {
  private StronglyConnectedComponents() {}

  /**
   * Labels each node with one node of its component.
   *
   * @param firstEdge where each node's edges begin, and after the last node where they end
   * @param target the node that an edge leads to, or -1 to ignore the edge
   */
  static int[] of(int[] firstEdge, IntUnaryOperator target) {
    int nodes = firstEdge.length - 1;
    int[] component = new int[nodes];
    int[] index = new int[nodes];
    int[] lowLink = new int[nodes];
    int[] edge = Arrays.copyOf(firstEdge, nodes);
    int[] path = new int[nodes];
    int[] stack = new int[nodes];
    Arrays.fill(component, -1);
    int visited = 0;
    int stackSize = 0;
    for (int root = 0; root < nodes; root++) {
      path[0] = root;
      for (int depth = index[root] == 0 ? 0 : -1; depth >= 0; ) {
        int node = path[depth];
        if (index[node] == 0) {
          index[node] = ++visited;
          lowLink[node] = visited;
          stack[stackSize++] = node;
        }
        if (edge[node] < firstEdge[node + 1]) {
          int next = target.applyAsInt(edge[node]);
          if (next >= 0 && index[next] == 0) {
            path[++depth] = next; // the edge is looked at again on the way back
            continue;
          }
          if (next >= 0 && component[next] < 0) {
            lowLink[node] = Math.min(lowLink[node], lowLink[next]);
          }
          edge[node]++;
        } else {
          while (lowLink[node] == index[node] && component[node] < 0) {
            component[stack[--stackSize]] = node;
          }
          depth--;
        }
      }
    }
    return component;
  }
}
