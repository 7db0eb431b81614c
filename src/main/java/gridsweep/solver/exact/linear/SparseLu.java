package gridsweep.solver.exact.linear;

import gridsweep.solver.exact.graph.Digraph;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Stream;

/**
 * The LU factors of a {@link PolicyMatrix}, by the multifrontal method (Duff and Reid, 1983). Each
 * front of the {@link AssemblyTree} sums its own entries and its children's updates into a small
 * dense matrix, and eliminates its pivots there. Indices here are positions in the tree's order.
 */
final class SparseLu implements Factors {
  /** Matrices of up to this many rows are used again. */
  private static final int SMALL = 256;

  private static final int SIZES = Integer.numberOfTrailingZeros(SMALL) + 1;

  private final AssemblyTree tree;
  private final FrontPattern pattern;

  /** Each pivot's column of L and row of U, over the members of its front that come after it. */
  private final double[] lower;

  private final double[] upper;
  private final double[] pivot;

  /** Matrices of zeros, by the power of 2 that their size is. */
  private final List<ArrayDeque<FrontalMatrix>> spare =
      Stream.generate(() -> new ArrayDeque<FrontalMatrix>(0)).limit(SIZES).toList();

  private int stored;

  SparseLu(FrontPattern pattern) {
    this.pattern = pattern;
    tree = pattern.tree;
    lower = new double[(int) pattern.entries];
    upper = new double[lower.length];
    pivot = new double[pattern.leaves.length];
  }

  /** Tells whether there is memory for the factors. */
  static boolean fits(FrontPattern pattern) {
    long doubles = 2 * pattern.entries + 3L * pattern.largestFront * pattern.largestFront;
    long bytes =
        Double.BYTES * doubles + (long) PolicyEquations.BYTES_PER_STATE * pattern.tree.state.length;
    return doubles < Integer.MAX_VALUE && bytes < Runtime.getRuntime().maxMemory() * 0.8;
  }

  @Override
  public long operations() {
    return (long) pattern.operations;
  }

  @Override
  public boolean factor(PolicyMatrix chain) {
    ArrayDeque<FrontalMatrix> waiting = new ArrayDeque<>();
    stored = 0;
    for (int f = 0; f < tree.fronts; f++) {
      int pivots = tree.pivots(f);
      FrontalMatrix front = assemble(f, chain);
      for (int i = 0; i < pattern.updates[f]; i++) {
        FrontalMatrix child = waiting.pop();
        child.moveUpdate(front, pattern.place);
        release(child);
      }
      if (!front.eliminate(pivots)) {
        return false;
      }
      for (int i = 0; i < pivots; stored += front.size - ++i) {
        pivot[tree.firstPivot[f] + i] = front.moveFactors(i, lower, upper, stored);
      }
      if (pivots < front.size) {
        waiting.push(front);
      } else {
        release(front);
      }
    }
    return true;
  }

  @Override
  public double[] solve(PolicyMatrix chain, double[] rewards) {
    double[] values = new double[rewards.length];
    double[] x = new double[pivot.length];
    Digraph graph = chain.graph;
    for (int c = 0, f = 0, at = 0; c + 1 < tree.firstOfComponent.length; c++) {
      int from = tree.firstOfComponent[c];
      int to = tree.firstOfComponent[c + 1];
      // Earlier components are solved, and this one's values are still 0.
      for (int k = from; k < to; k++) {
        int s = tree.state[k];
        double sum = rewards[s];
        double leaving = chain.ending[s];
        if (to - from == 1 || pattern.leaves[k]) {
          for (int e = graph.first[s]; e < graph.first[s + 1]; e++) {
            sum += chain.weight[e] * values[graph.target[e]];
            leaving += chain.weight[e];
          }
        }
        if (to - from == 1) {
          values[s] = sum / leaving;
        } else {
          x[k] = sum;
        }
      }
      int firstFront = f;
      for (; f < tree.fronts && tree.firstPivot[f] < to; f++) {
        at = forward(f, at, x);
      }
      for (int g = f - 1, end = at; g >= firstFront; g--) {
        end = backward(g, end, x, values);
      }
    }
    return values;
  }

  private FrontalMatrix assemble(int f, PolicyMatrix chain) {
    int size = pattern.size(f);
    FrontalMatrix front = size <= SMALL ? spare.get(power(size)).poll() : new FrontalMatrix(size);
    front = front == null ? new FrontalMatrix(1 << power(size)) : front;
    front.size = size;
    front.firstMember = pattern.firstMember[f];
    double[][] rows = front.rows;
    int from = tree.firstPivot[f];
    int to = tree.endOfPivots[f];
    for (int k = from; k < to; k++) {
      rows[k - from][size] = chain.ending[tree.state[k]];
    }
    for (int e = pattern.firstEntry[from], end = pattern.firstEntry[to]; e < end; e++) {
      rows[pattern.row[e]][pattern.column[e]] += chain.weight[pattern.edge[e]];
    }
    return front;
  }

  private void release(FrontalMatrix front) {
    if (front.size <= SMALL) {
      spare.get(power(front.size)).push(front);
    }
  }

  private static int power(int size) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(size - 1);
  }

  /** Takes where the front's factors begin, and returns where they end. */
  private int forward(int f, int begin, double[] x) {
    int[] member = pattern.member;
    int at = begin;
    int first = pattern.firstMember[f];
    int end = pattern.firstMember[f + 1];
    for (int k = tree.firstPivot[f]; k < tree.endOfPivots[f]; k++) {
      double value = x[k] / pivot[k];
      x[k] = value;
      for (int m = ++first; m < end; m++) {
        x[member[m]] += lower[at++] * value;
      }
    }
    return at;
  }

  /** Takes where the front's factors end, and returns where they begin. */
  private int backward(int f, int after, double[] x, double[] values) {
    int[] member = pattern.member;
    int at = after;
    int first = pattern.firstMember[f] + tree.pivots(f);
    int last = pattern.firstMember[f + 1] - 1;
    for (int k = tree.endOfPivots[f] - 1; k >= tree.firstPivot[f]; k--, first--) {
      double sum = x[k];
      for (int m = last; m >= first; m--) {
        sum += upper[--at] * x[member[m]];
      }
      x[k] = sum;
      values[tree.state[k]] = sum;
    }
    return at;
  }
}
