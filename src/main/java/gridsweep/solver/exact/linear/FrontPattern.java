package gridsweep.solver.exact.linear;

import gridsweep.solver.exact.graph.Digraph;
import java.util.Arrays;
import java.util.Optional;

/**
 * The symbolic factorisation: which states each front holds, and where each number goes in it. It
 * depends on the graph alone, so it serves one policy after another.
 */
final class FrontPattern {
  /** Stands for the last column of a front until its size is known. */
  private static final int OUTSIDE = Integer.MAX_VALUE;

  /** A mesh of n states takes at most about n (overhead + fill √n) operations. */
  private static final double MESH_OVERHEAD = 3_000;

  private static final double MESH_FILL = 40;

  /** Each front's pivots and then its border, as positions in the tree's order. */
  int[] member;

  final int[] firstMember;

  /** For a member of a border, its row and column in the parent. */
  int[] place;

  /** How many children pass an update to each front. */
  final int[] updates;

  /**
   * The graph's edges with their rows and columns in a front. They are sorted by the position of
   * their earlier state, whose front takes them in.
   */
  final int[] edge;

  final int[] row;
  final int[] column;
  final int[] firstEntry;

  /** Whether a position has an edge to another component. */
  final boolean[] leaves;

  final AssemblyTree tree;
  int largestFront;

  /** The entries of L, which are as many as those of U. */
  long entries;

  double operations;

  /** A position's row in the present front. It is stale unless {@code member} agrees. */
  private final int[] local;

  private int base;
  private int size;

  /** Stops short once the factors would take more operations than the budget. */
  private FrontPattern(Digraph graph, AssemblyTree tree, double budget) {
    this.tree = tree;
    int states = tree.fronts == 0 ? 0 : tree.state.length;
    int cyclic = tree.firstPivot.length;
    member = new int[4 * cyclic];
    place = new int[member.length];
    firstMember = new int[tree.fronts + 1];
    updates = new int[tree.fronts];
    firstEntry = new int[states + 1];
    leaves = new boolean[states];
    local = new int[states];
    sort(graph, false);
    for (int k = 0; k < states; k++) {
      firstEntry[k + 1] += firstEntry[k];
    }
    edge = new int[firstEntry[states]];
    row = new int[edge.length];
    column = new int[edge.length];
    sort(graph, true);
    int[] waiting = new int[tree.fronts];
    for (int f = 0, top = 0; f < tree.fronts && operations <= budget; f++) {
      base = firstMember[f];
      size = 0;
      if (base + cyclic > member.length) {
        member = Arrays.copyOf(member, cyclic + base + base / 2);
        place = Arrays.copyOf(place, member.length);
      }
      for (int k = tree.firstPivot[f]; k < tree.endOfPivots[f]; k++) {
        include(k);
      }
      for (int i = 0; i < tree.children[f]; i++) {
        updates[f] += includeBorder(waiting[--top]) ? 1 : 0;
      }
      includeEntries(firstEntry[tree.firstPivot[f]], firstEntry[tree.endOfPivots[f]]);
      firstMember[f + 1] = base + size;
      waiting[top++] = f;
      int pivots = tree.pivots(f);
      largestFront = Math.max(largestFront, size);
      entries += (2L * size - pivots - 1) * pivots / 2;
      operations += AssemblyTree.operations(pivots, size - pivots);
    }
  }

  /** Orders a graph, unless its factors would take more operations than the budget. */
  static Optional<FrontPattern> of(Digraph graph, long budget) {
    AssemblyTree tree = AssemblyTree.of(graph, budget, true).orElse(null);
    if (tree != null && tree.dissected) {
      double mesh = graph.nodes() * (MESH_OVERHEAD + MESH_FILL * Math.sqrt(graph.nodes()));
      FrontPattern pattern = new FrontPattern(graph, tree, mesh);
      if (pattern.operations <= mesh) {
        return Optional.of(pattern).filter(found -> found.operations <= budget);
      }
      tree = AssemblyTree.of(graph, budget, false).orElse(null);
    }
    return Optional.ofNullable(tree)
        .map(found -> new FrontPattern(graph, found, Double.POSITIVE_INFINITY));
  }

  int size(int front) {
    return firstMember[front + 1] - firstMember[front];
  }

  /** A pass of a counting sort: the first counts, and the second places. */
  private void sort(Digraph graph, boolean placing) {
    for (int c = 0; tree.fronts > 0 && c + 1 < tree.firstOfComponent.length; c++) {
      int from = tree.firstOfComponent[c];
      int to = tree.firstOfComponent[c + 1];
      for (int k = from; k < to && to - from > 1; k++) {
        int s = tree.state[k];
        for (int e = graph.first[s], end = graph.first[s + 1]; e != end; e++) {
          int j = tree.position[graph.target[e]];
          if (j < from) {
            leaves[k] = true;
            j = OUTSIDE;
          }
          if (placing) {
            int at = --firstEntry[Math.min(j, k)];
            edge[at] = e;
            row[at] = k;
            column[at] = j;
          } else {
            firstEntry[Math.min(j, k)]++;
          }
        }
      }
    }
  }

  private boolean includeBorder(int child) {
    int from = firstMember[child] + tree.pivots(child);
    for (int m = from; m < firstMember[child + 1]; m++) {
      place[m] = include(member[m]);
    }
    return from < firstMember[child + 1];
  }

  private void includeEntries(int from, int to) {
    boolean anyOutside = false;
    for (int e = from; e < to; e++) {
      row[e] = include(row[e]);
      if (column[e] == OUTSIDE) {
        anyOutside = true;
      } else {
        column[e] = include(column[e]);
      }
    }
    for (int e = from; anyOutside && e < to; e++) {
      column[e] = Math.min(column[e], size);
    }
  }

  private int include(int k) {
    int at = local[k];
    if (at >= size || member[base + at] != k) {
      at = size++;
      local[k] = at;
      member[base + at] = k;
    }
    return at;
  }
}
