package gridsweep.solver.exact.graph;

import java.util.Arrays;

/**
 * The queue of a breadth-first search. The caller adds the sources, and then the neighbours of each
 * node that it takes, so one class serves every kind of edge.
 */
public final class BreadthFirstSearch {
  private final long[] seen;
  private int[] queue;
  private int size;
  private int taken;
  private int endOfDepth;
  private int depth = -1;

  /** Takes the number of nodes, and how many of them the search is expected to find. */
  public BreadthFirstSearch(int nodes, int expected) {
    seen = new long[nodes / Long.SIZE + 1];
    queue = new int[Math.max(1, expected)];
  }

  /** Queues a node unless it has been found before, and tells whether it was new. */
  public boolean add(int node) {
    if ((seen[node >> 6] & (1L << node)) != 0) {
      return false;
    }
    seen[node >> 6] |= 1L << node;
    if (size == queue.length) {
      queue = Arrays.copyOf(queue, 2 * size);
    }
    queue[size++] = node;
    return true;
  }

  public boolean hasNext() {
    return taken < size;
  }

  public int next() {
    if (taken == endOfDepth) {
      endOfDepth = size;
      depth++;
    }
    return queue[taken++];
  }

  /** Returns the distance from the sources of the node last taken. */
  public int depth() {
    return depth;
  }

  /** Returns how many nodes have been found. */
  public int size() {
    return size;
  }

  /** Returns the nodes found, nearest first. */
  public int[] found() {
    return size == queue.length ? queue : Arrays.copyOf(queue, size);
  }
}
