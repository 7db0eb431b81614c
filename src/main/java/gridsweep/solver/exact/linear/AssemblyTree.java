package gridsweep.solver.exact.linear;

import gridsweep.solver.exact.graph.Digraph;
import gridsweep.solver.exact.graph.StronglyConnectedComponents;
import java.util.Optional;

/**
 * The order in which {@link SparseLu} eliminates states. It serves every system whose entries are
 * edges of the graph that it was made for.
 *
 * <p>Strongly connected components go in topological order, and the states of each by {@link
 * NestedDissection} or {@link MinimumDegree}. They are grouped into <em>fronts</em>. A front
 * eliminates its <em>pivots</em>, and passes an update of its <em>border</em>, the later states
 * that they touch, to its parent.
 */
final class AssemblyTree {
  /** A component of up to this many states is one front. */
  private static final int SMALL = 8;

  /** A component of more states than this may be a mesh. */
  private static final int MESH = 400;

  /** What setting up a front and each of its entries costs, in multiplications. */
  private static final int FRONT_COST = 400;

  private static final int ENTRY_COST = 12;

  /** The states by position, and their positions. */
  final int[] state;

  final int[] position;

  /** The position at which each component begins, and then the number of states. */
  final int[] firstOfComponent;

  /** The same for each front. A component of one state needs no front. */
  final int[] firstPivot;

  final int[] endOfPivots;
  final int[] children;
  int fronts;

  /** Whether some component was ordered by {@link NestedDissection}. */
  boolean dissected;

  /** The work of the fronts whose borders are known. */
  private double operations;

  private int placed;
  private int lastBorder;

  private AssemblyTree(StronglyConnectedComponents components) {
    state = components.nodes();
    firstOfComponent = components.first();
    position = new int[state.length];
    int cyclic = Math.min(state.length, 2 * (state.length - components.count()));
    firstPivot = new int[cyclic];
    endOfPivots = new int[cyclic];
    children = new int[cyclic];
  }

  /** Orders a graph, unless its factors are seen to take more operations than the budget. */
  static Optional<AssemblyTree> of(Digraph graph, long budget, boolean mayDissect) {
    AssemblyTree tree = new AssemblyTree(new StronglyConnectedComponents(graph));
    tree.number(0, tree.state.length);
    for (int c = 0; c + 1 < tree.firstOfComponent.length; c++) {
      int from = tree.firstOfComponent[c];
      int to = tree.firstOfComponent[c + 1];
      tree.placed = from;
      if (to - from > SMALL) {
        Digraph component = tree.undirected(graph, from, to);
        if (mayDissect
            && to - from > MESH
            && NestedDissection.order(component, tree.state, from, tree)) {
          tree.dissected = true;
        } else if (!new MinimumDegree(component)
            .order(tree.state, from, tree, budget - tree.operations)) {
          return Optional.empty();
        }
        tree.number(from, to);
      } else if (to - from > 1) {
        tree.addFront(to - from, 0);
      }
    }
    return Optional.of(tree);
  }

  int pivots(int front) {
    return endOfPivots[front] - firstPivot[front];
  }

  static double operations(int pivots, int border) {
    double size = (double) pivots + border;
    return FRONT_COST
        + ENTRY_COST * size * size
        + pivots * (size * border + (double) pivots * pivots / 3);
  }

  /** Adds a front after its children. */
  void addFront(int pivots, int childCount) {
    firstPivot[fronts] = placed;
    placed += pivots;
    endOfPivots[fronts] = placed;
    children[fronts++] = childCount;
  }

  /**
   * Adds a front whose border is at most this large. It takes in its last child if the zeros that
   * this adds cost less than a front does.
   */
  void addFront(int pivots, int childCount, int border) {
    int below = childCount == 0 ? 0 : pivots(fronts - 1);
    double apart = operations(below, lastBorder) + operations(pivots, border);
    if (below > 0 && operations(below + pivots, border) < apart) {
      operations -= operations(below, lastBorder);
      placed -= below;
      fronts--;
      addFront(below + pivots, children[fronts] + childCount - 1);
    } else {
      addFront(pivots, childCount);
    }
    lastBorder = border;
    operations += operations(pivots(fronts - 1), border);
  }

  private void number(int from, int to) {
    for (int k = from; k < to; k++) {
      position[state[k]] = k;
    }
  }

  /** Returns the edges within a component, both ways round. Those that leave it lead back. */
  private Digraph undirected(Digraph graph, int from, int to) {
    int[] first = new int[to - from + 1];
    for (int k = from; k < to; k++) {
      for (int e = graph.first[state[k]]; e < graph.first[state[k] + 1]; e++) {
        int other = position[graph.target[e]];
        if (other >= from) {
          first[k - from]++;
          first[other - from]++;
        }
      }
    }
    for (int v = 1; v < first.length; v++) {
      first[v] += first[v - 1];
    }
    int[] neighbours = new int[first[to - from]];
    for (int k = from; k < to; k++) {
      for (int e = graph.first[state[k]]; e < graph.first[state[k] + 1]; e++) {
        int other = position[graph.target[e]];
        if (other >= from) {
          neighbours[--first[k - from]] = other - from;
          neighbours[--first[other - from]] = k - from;
        }
      }
    }
    return withoutRepeats(first, neighbours);
  }

  private static Digraph withoutRepeats(int[] first, int[] neighbours) {
    int[] seenFrom = new int[first.length];
    for (int v = 1, e = 0, kept = 0; v < first.length; first[v++] = kept) {
      for (int end = first[v]; e != end; e++) {
        int next = neighbours[e];
        neighbours[kept] = next;
        kept += (seenFrom[next] - v) >>> 31;
        seenFrom[next] = v;
      }
    }
    return new Digraph(first, neighbours);
  }
}
