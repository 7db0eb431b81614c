package gridsweep.solver.exact.linear;

import gridsweep.solver.exact.graph.Cancellation;
import gridsweep.solver.exact.graph.Digraph;
import java.util.Arrays;

/**
 * The approximate minimum degree order of an undirected graph (Amestoy, Davis and Duff, 1996).
 *
 * <p>Eliminating a node joins all its neighbours. That clique is kept as one <em>element</em>,
 * which takes over the node's number and absorbs the elements that the node was in. Nodes that come
 * to have the same neighbours merge into one <em>supervariable</em>. Each element is a front of
 * {@link SparseLu}.
 */
final class MinimumDegree {
  private static final int NONE = -1;

  private final int nodes;

  /** A variable's list holds its elements and then its neighbours; an element's, its variables. */
  private int[] lists;

  private final int[] start;
  private final int[] length;
  private final int[] elements;

  /**
   * The nodes that a variable stands for. It is negated while the variable is in the new element.
   */
  private final int[] size;

  private final int[] degree;

  /** The element or supervariable that has absorbed a node. */
  private final int[] parent;

  /**
   * How many of an element's nodes lie outside the new element, if its stamp is the present one.
   */
  private final int[] outside;

  private final int[] stamp;
  private final int[] firstOfDegree;
  private final int[] next;
  private final int[] previous;
  private final int[] firstOfHash;
  private final int[] pivots;
  private int used;
  private int clock;
  private int fronts;
  private int left;
  private int leastDegree;

  /** Takes over a graph that lists each edge at both its ends. */
  MinimumDegree(Digraph graph) {
    nodes = graph.nodes();
    lists = graph.target;
    start = graph.first;
    used = graph.edges();
    length = new int[nodes];
    elements = new int[nodes];
    size = new int[nodes];
    degree = new int[nodes];
    parent = new int[nodes];
    outside = new int[nodes];
    stamp = new int[nodes];
    firstOfDegree = new int[nodes + 1];
    next = new int[nodes];
    previous = new int[nodes];
    firstOfHash = new int[Integer.highestOneBit(Math.min(nodes, 4096))];
    pivots = new int[nodes];
    Arrays.fill(parent, NONE);
    Arrays.fill(firstOfDegree, NONE);
    Arrays.fill(firstOfHash, NONE);
    // A hub would be looked at in every step, so the hubs are left for a last front of their own.
    double hub = 10 * Math.sqrt(nodes);
    for (int v = nodes - 1; v >= 0; v--) {
      length[v] = start[v + 1] - start[v];
      if (length[v] < hub) {
        size[v] = 1;
        left++;
        link(v, length[v]);
      }
    }
  }

  /** Adds the fronts to a tree, unless they take more operations than the budget. */
  boolean order(int[] states, int from, AssemblyTree tree, double budget) {
    int hubs = nodes - left;
    double operations = AssemblyTree.operations(hubs, 0);
    while (left > 0 && operations <= budget) {
      while (firstOfDegree[leastDegree] == NONE) {
        leastDegree++;
      }
      int pivot = firstOfDegree[leastDegree];
      int before = left;
      eliminate(pivot);
      operations += AssemblyTree.operations(before - left, degree[pivot] + hubs);
      if (fronts % 1024 == 0) {
        Cancellation.check();
      }
    }
    if (operations <= budget) {
      postorder(states, from, tree, hubs);
    }
    return operations <= budget;
  }

  private void eliminate(int pivot) {
    unlink(pivot);
    pivots[fronts++] = pivot;
    left -= size[pivot];
    size[pivot] = 0;
    int from = used;
    gather(pivot);
    clock++;
    for (int i = from; i < used; i++) {
      countOutside(lists[i]);
    }
    for (int i = from; i < used; i++) {
      update(lists[i], pivot);
    }
    int weight = 0;
    for (int i = from; i < used; i++) {
      weight -= size[lists[i]];
    }
    for (int i = from; i < used; i++) {
      if (size[lists[i]] != 0) {
        mergeEqual(previous[lists[i]]);
      }
    }
    int end = used;
    used = from;
    for (int i = from; i < end; i++) {
      int v = lists[i];
      if (size[v] != 0) {
        size[v] = -size[v];
        lists[used++] = v;
        link(v, Math.min(degree[v] + weight, left) - size[v]);
      }
    }
    start[pivot] = from;
    length[pivot] = used - from;
    degree[pivot] = weight;
  }

  /** Lists the variables of the new element: the pivot's neighbours and those of its elements. */
  private void gather(int pivot) {
    int neighbours = start[pivot] + elements[pivot];
    for (int i = start[pivot]; i < neighbours; i++) {
      int element = lists[i];
      if (parent[element] == NONE) {
        parent[element] = pivot;
        take(start[element], start[element] + length[element]);
      }
    }
    take(neighbours, start[pivot] + length[pivot]);
  }

  private void take(int from, int to) {
    if (used + to - from > lists.length) {
      lists = Arrays.copyOf(lists, used + to - from + used / 2);
    }
    for (int i = from; i < to; i++) {
      int v = lists[i];
      if (size[v] > 0) {
        size[v] = -size[v];
        lists[used++] = v;
        unlink(v);
      }
    }
  }

  private void countOutside(int v) {
    for (int i = start[v], end = i + elements[v]; i < end; i++) {
      int element = lists[i];
      outside[element] = (stamp[element] == clock ? outside[element] : degree[element]) + size[v];
      stamp[element] = clock;
    }
  }

  /** Prunes a variable's list, bounds its degree outside the new element, and hashes it. */
  private void update(int v, int pivot) {
    int first = start[v];
    int to = first;
    int reach = 0;
    int hash = 0;
    int neighbours = first + elements[v];
    for (int i = first; i < neighbours; i++) {
      int element = lists[i];
      if (parent[element] == NONE && outside[element] == 0) {
        parent[element] = pivot;
      } else if (parent[element] == NONE) {
        reach = Math.min(reach + outside[element], nodes);
        hash += element;
        lists[to++] = element;
      }
    }
    int firstNeighbour = to;
    for (int i = neighbours, end = first + length[v]; i < end; i++) {
      int other = lists[i];
      if (size[other] > 0) {
        reach += size[other];
        hash += other;
        lists[to++] = other;
      }
    }
    if (reach == 0) {
      // It has no neighbour but the pivot's, so it goes with the pivot.
      parent[v] = pivot;
      left += size[v];
      size[v] = 0;
      return;
    }
    lists[to] = lists[firstNeighbour];
    lists[firstNeighbour] = pivot;
    elements[v] = firstNeighbour - first + 1;
    length[v] = to - first + 1;
    degree[v] = Math.min(degree[v], reach);
    // Until it is linked by degree again, its links serve the hash table.
    previous[v] = hash & (firstOfHash.length - 1);
    next[v] = firstOfHash[previous[v]];
    firstOfHash[previous[v]] = v;
  }

  private void mergeEqual(int hash) {
    for (int v = firstOfHash[hash]; v != NONE && next[v] != NONE; v = next[v]) {
      clock++;
      for (int i = start[v], end = i + length[v]; i < end; i++) {
        stamp[lists[i]] = clock;
      }
      for (int last = v, other = next[v]; other != NONE; other = next[other]) {
        if (length[other] == length[v] && allStamped(other)) {
          parent[other] = v;
          size[v] += size[other];
          size[other] = 0;
          next[last] = next[other];
        } else {
          last = other;
        }
      }
    }
    firstOfHash[hash] = NONE;
  }

  private boolean allStamped(int v) {
    for (int i = start[v], end = i + length[v]; i < end; i++) {
      if (stamp[lists[i]] != clock) {
        return false;
      }
    }
    return true;
  }

  /** Numbers the fronts so that each comes just after its descendants, and the hubs last. */
  private void postorder(int[] states, int from, AssemblyTree tree, int hubs) {
    int[] subtree = outside;
    int[] front = next;
    int[] free = previous;
    int[] children = new int[fronts + 1];
    int[] border = new int[fronts + 1];
    Arrays.fill(subtree, 1);
    Arrays.fill(front, NONE);
    for (int k = 0; k < fronts; k++) {
      if (parent[pivots[k]] != NONE) {
        subtree[parent[pivots[k]]] += subtree[pivots[k]];
      }
    }
    for (int k = fronts - 1, freeForRoots = fronts; k >= 0; k--) {
      int element = pivots[k];
      int above = parent[element];
      front[element] = (above == NONE ? freeForRoots : free[above]) - 1;
      free[element] = front[element];
      border[front[element]] = degree[element] + hubs;
      children[above == NONE ? fronts : front[above]]++;
      if (above == NONE) {
        freeForRoots -= subtree[element];
      } else {
        free[above] -= subtree[element];
      }
    }
    int[] first = new int[fronts + 2];
    for (int v = 0; v < nodes; v++) {
      first[frontOf(v, front) + 1]++;
    }
    for (int f = 0; f <= fronts; f++) {
      if (first[f + 1] > 0) {
        tree.addFront(first[f + 1], children[f], border[f]);
      }
      first[f + 1] += first[f];
    }
    int[] unordered = Arrays.copyOfRange(states, from, from + nodes);
    for (int v = 0; v < nodes; v++) {
      states[from + first[front[v]]++] = unordered[v];
    }
  }

  private int frontOf(int v, int[] front) {
    int root = v;
    while (front[root] == NONE && parent[root] != NONE) {
      root = parent[root];
    }
    int found = front[root] == NONE ? fronts : front[root];
    for (int on = v; on != NONE && front[on] == NONE; on = parent[on]) {
      front[on] = found;
    }
    return found;
  }

  private void link(int v, int newDegree) {
    degree[v] = newDegree;
    leastDegree = Math.min(leastDegree, newDegree);
    previous[v] = NONE;
    next[v] = firstOfDegree[newDegree];
    if (next[v] != NONE) {
      previous[next[v]] = v;
    }
    firstOfDegree[newDegree] = v;
  }

  private void unlink(int v) {
    if (next[v] != NONE) {
      previous[next[v]] = previous[v];
    }
    if (previous[v] != NONE) {
      next[previous[v]] = next[v];
    } else {
      firstOfDegree[degree[v]] = next[v];
    }
  }
}
