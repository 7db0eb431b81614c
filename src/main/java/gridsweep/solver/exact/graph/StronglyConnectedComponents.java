package gridsweep.solver.exact.graph;

import gridsweep.solver.Model;
import java.util.Optional;

/**
 * Tarjan's algorithm. Components are numbered so that no edge leads to a later one. It does not
 * recurse, because a path can have a million states.
 */
public final class StronglyConnectedComponents {
  /** A node's low link while it is on the stack, and then its component counted down from here. */
  private static final int DONE = Integer.MAX_VALUE;

  private final int[] lowLink;

  private int count;

  private interface Edges {
    int degree(int node);

    int target(int node, int edge);
  }

  private record DigraphEdges(Digraph graph) implements Edges {
    @Override
    public int degree(int node) {
      return graph.first[node + 1] - graph.first[node];
    }

    @Override
    public int target(int node, int edge) {
      return graph.target[graph.first[node] + edge];
    }
  }

  private record ModelEdges(Model model) implements Edges {
    @Override
    public int degree(int state) {
      return model.successors(state);
    }

    @Override
    public int target(int state, int slot) {
      int next = model.successor(state, slot);
      return next == Model.END ? state : next;
    }
  }

  public StronglyConnectedComponents(Digraph graph) {
    this(graph.nodes());
    search(new DigraphEdges(graph), Integer.MAX_VALUE);
  }

  private StronglyConnectedComponents(int nodes) {
    lowLink = new int[nodes];
  }

  /** Returns a model's components. It may give up as soon as one is seen to exceed a size. */
  public static Optional<StronglyConnectedComponents> ifSmall(Model model, int size) {
    StronglyConnectedComponents components = new StronglyConnectedComponents(model.states());
    return components.search(new ModelEdges(model), size)
        ? Optional.of(components)
        : Optional.empty();
  }

  private boolean search(Edges graph, int largest) {
    int nodes = lowLink.length;
    int[] path = new int[nodes];
    int[] edge = new int[nodes];
    int[] index = new int[nodes];
    // Nodes that wait for their component's root are stacked from the far end of the path.
    int waiting = nodes;
    for (int root = 0, visited = 0, done = 0; root < nodes; root++) {
      for (int depth = -1, next = root; depth >= 0 || lowLink[next] == 0; ) {
        if (lowLink[next] == 0) {
          path[++depth] = next;
          edge[depth] = 0;
          index[depth] = ++visited;
          lowLink[next] = visited;
        }
        int node = path[depth];
        int e = edge[depth];
        int end = graph.degree(node);
        int low = lowLink[node];
        for (; e < end && lowLink[graph.target(node, e)] != 0; e++) {
          low = Math.min(low, lowLink[graph.target(node, e)]);
        }
        lowLink[node] = low;
        // All nodes since the low link are in this one's component, except those that are done.
        if (visited - low - done > largest) {
          return false;
        }
        if (e < end) {
          edge[depth] = e; // the edge is looked at again on the way back
          next = graph.target(node, e);
          continue;
        }
        if (low < index[depth--]) {
          path[--waiting] = node;
          continue;
        }
        for (; waiting < nodes && lowLink[path[waiting]] >= low; waiting++, done++) {
          lowLink[path[waiting]] = DONE - count;
        }
        lowLink[node] = DONE - count++;
        done++;
      }
    }
    return true;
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
