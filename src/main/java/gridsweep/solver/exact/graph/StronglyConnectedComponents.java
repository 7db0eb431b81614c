package gridsweep.solver.exact.graph;

/**
 * Tarjan's algorithm. Components are numbered so that no edge leads to a later one. It does not
 * recurse, because a path can have a million states.
 */
public final class StronglyConnectedComponents {
  /** A node's low link while it is on the stack, and then its component counted down from here. */
  private static final int DONE = Integer.MAX_VALUE;

  private final int[] lowLink;

  private int count;

  public StronglyConnectedComponents(Digraph graph) {
    int nodes = graph.nodes();
    lowLink = new int[nodes];

    int[] path = new int[nodes];
    int[] edge = new int[nodes];
    int[] index = new int[nodes];
    // Nodes that wait for their component's root are stacked from the far end of the path.
    int waiting = nodes;
    for (int root = 0, visited = 0; root < nodes; root++) {
      for (int depth = -1, next = root; depth >= 0 || lowLink[next] == 0; ) {
        if (lowLink[next] == 0) {
          path[++depth] = next;
          edge[depth] = graph.first[next];
          index[depth] = ++visited;
          lowLink[next] = visited;
        }
        int node = path[depth];
        int e = edge[depth];
        int end = graph.first[node + 1];
        int low = lowLink[node];
        for (; e < end && lowLink[graph.target[e]] != 0; e++) {
          low = Math.min(low, lowLink[graph.target[e]]);
        }
        lowLink[node] = low;
        if (e < end) {
          edge[depth] = e; // the edge is looked at again on the way back
          next = graph.target[e];
          continue;
        }

        if (low < index[depth--]) {
          path[--waiting] = node;
          continue;
        }
        for (; waiting < nodes && lowLink[path[waiting]] >= low; waiting++) {
          lowLink[path[waiting]] = DONE - count;
        }
        lowLink[node] = DONE - count++;
      }
    }
  }

  public int count() {
    return count;
  }

  public int of(int node) {
    return DONE - lowLink[node];
  }

  /** Returns where each component begins among {@link #nodes}, and then their number. */
  public int[] first() {
    int[] first = new int[count + 1];
    for (int node = 0; node < lowLink.length; node++) {
      first[of(node) + 1]++;
    }
    for (int c = 0; c < count; c++) {
      first[c + 1] += first[c];
    }
    return first;
  }

  /** Returns the nodes by component, and within each in ascending order. */
  public int[] nodes() {
    int[] free = first();
    int[] nodes = new int[lowLink.length];
    for (int node = 0; node < nodes.length; node++) {
      nodes[free[of(node)]++] = node;
    }
    return nodes;
  }
}
