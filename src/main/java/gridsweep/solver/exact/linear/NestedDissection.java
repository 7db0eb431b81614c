package gridsweep.solver.exact.linear;

import gridsweep.solver.exact.graph.Digraph;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The nested dissection order of a mesh (George, 1973): a separator comes after the two parts that
 * it keeps apart, and each part is ordered in the same way.
 *
 * <p>No edge skips a level of a breadth-first search, so a level separates any part of the graph. A
 * few searches from far-apart nodes therefore serve as coordinates for all the cuts.
 */
final class NestedDissection {
  private static final int AXES = 4;
  private static final int LEAF = 8;
  private static final int SAMPLES = 12;

  /** With fewer neighbours to a node, a graph is so like a tree that minimum degree is better. */
  private static final double FEWEST_NEIGHBOURS = 2.8;

  private final AssemblyTree tree;
  private final int[][] level = new int[AXES][];
  private final int[] order;
  private final int[] spare;
  private final int[] count;

  private NestedDissection(AssemblyTree tree, int nodes) {
    this.tree = tree;
    order = IntStream.range(0, nodes).toArray();
    spare = new int[nodes];
    count = new int[nodes];
  }

  /** Adds the fronts of a connected, undirected graph to a tree, if it looks like a mesh. */
  static boolean order(Digraph graph, int[] states, int from, AssemblyTree tree) {
    int nodes = graph.nodes();
    NestedDissection dissection = new NestedDissection(tree, nodes);
    if (graph.edges() < FEWEST_NEIGHBOURS * nodes || !dissection.measure(graph)) {
      return false;
    }
    dissection.dissect(0, nodes);
    int[] unordered = Arrays.copyOfRange(states, from, from + nodes);
    for (int k = 0; k < nodes; k++) {
      states[from + k] = unordered[dissection.order[k]];
    }
    return true;
  }

  /** Starts each search as far as can be from those before. Tells whether the graph is wide. */
  private boolean measure(Digraph graph) {
    int[] nearest = new int[order.length];
    Arrays.fill(nearest, Integer.MAX_VALUE);
    for (int axis = 0, source = 0; axis < AXES; axis++) {
      int[] distance = distances(graph, source);
      level[axis] = distance;
      int furthest = -1;
      for (int v = 0; v < nearest.length; v++) {
        nearest[v] = Math.min(nearest[v], distance[v]);
        if (nearest[v] > furthest) {
          furthest = nearest[v];
          source = v;
        }
      }
      if (axis == 0 && furthest < Math.sqrt(order.length) / 2) {
        return false;
      }
    }
    return true;
  }

  /** Counts from 1. */
  private int[] distances(Digraph graph, int source) {
    int[] distance = new int[order.length];
    int[] queue = spare;
    queue[0] = source;
    distance[source] = 1;
    for (int taken = 0, size = 1; taken < size; taken++) {
      int v = queue[taken];
      int further = distance[v] + 1;
      for (int e = graph.first[v], end = graph.first[v + 1]; e != end; e++) {
        int next = graph.target[e];
        if (distance[next] == 0) {
          distance[next] = further;
          queue[size++] = next;
        }
      }
    }
    return distance;
  }

  /** Orders a part, and returns how many of its fronts have no parent yet. */
  private int dissect(int from, int to) {
    int[] axis = to - from > LEAF ? longestAxis(from, to) : null;
    int cut = axis == null ? -1 : thinnestLevel(axis, from, to);
    if (axis == null || cut < 0) {
      tree.addFront(to - from, 0);
      return 1;
    }
    int below = from;
    int above = 0;
    int within = 0;
    // Each node is written to all three lists and kept in one, since a branch would often be
    // mispredicted.
    for (int k = from; k < to; k++) {
      int v = order[k];
      int isBelow = (axis[v] - cut) >>> 31;
      int isAbove = (cut - axis[v]) >>> 31;
      order[below] = v;
      spare[above] = v;
      count[within] = v;
      below += isBelow;
      above += isAbove;
      within += 1 - isBelow - isAbove;
    }
    System.arraycopy(spare, 0, order, below, above);
    System.arraycopy(count, 0, order, to - within, within);
    int roots = dissect(from, below) + dissect(below, to - within);
    if (within == 0) {
      return roots;
    }
    tree.addFront(within, roots);
    return 1;
  }

  private int[] longestAxis(int from, int to) {
    int[] longest = level[0];
    int length = -1;
    int step = 1 + (to - from) / SAMPLES;
    for (int[] axis : level) {
      int least = axis[order[to - 1]];
      int most = least;
      for (int k = from; k < to; k += step) {
        least = Math.min(least, axis[order[k]]);
        most = Math.max(most, axis[order[k]]);
      }
      if (most - least > length) {
        length = most - least;
        longest = axis;
      }
    }
    return longest;
  }

  /** Returns the level with the fewest nodes for the pairs of nodes that it parts, or -1. */
  private int thinnestLevel(int[] axis, int from, int to) {
    int least = Integer.MAX_VALUE;
    int most = 0;
    for (int k = from; k < to; k++) {
      least = Math.min(least, axis[order[k]]);
      most = Math.max(most, axis[order[k]]);
    }
    Arrays.fill(count, 0, most - least + 1, 0);
    for (int k = from; k < to; k++) {
      count[axis[order[k]] - least]++;
    }
    int thinnest = -1;
    double best = 0;
    for (int i = 1, below = count[0]; i < most - least; below += count[i++]) {
      double parted = (double) below * (to - from - below - count[i]) / (count[i] + 1);
      if (parted > best) {
        best = parted;
        thinnest = least + i;
      }
    }
    return thinnest;
  }
}
