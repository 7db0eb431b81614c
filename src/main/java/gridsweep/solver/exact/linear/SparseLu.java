package gridsweep.solver.exact.linear;

import gridsweep.solver.exact.graph.Digraph;
import java.util.Arrays;

/**
 * The LU factors of a {@link PolicyMatrix}, by the multifrontal method (Duff and Reid, 1983). Each
 * front of the {@link AssemblyTree} sums its own entries and its children's updates into a small
 * dense matrix, and eliminates its pivots there. Indices here are positions in the tree's order.
 */
final class SparseLu implements Factors {
  private final AssemblyTree tree;
  private final FrontalMatrix matrix;

  /** Each front's pivot rows, and then the columns of L in the rows of its border. */
  private final double[] factors;

  private final int[] firstFactor;
  private final int[] border;
  private final int[] firstBorder;

  /** A state's row in the present front. It is stale unless {@code member} agrees. */
  private final int[] local;

  private final int[] member;
  private final int[] places;

  /** The stack of fronts whose updates wait for their parents. */
  private final int[] waiting;

  private double[] updates = new double[64];
  private int waitingFronts;
  private int top;
  private int size;

  SparseLu(AssemblyTree tree) {
    this.tree = tree;
    matrix = new FrontalMatrix(tree.largestFront);
    factors = new double[(int) tree.entries];
    firstFactor = new int[tree.fronts + 1];
    border = new int[(int) tree.borders];
    firstBorder = new int[tree.fronts + 1];
    local = new int[tree.state.length];
    member = new int[tree.largestFront];
    places = new int[tree.largestFront + 1];
    waiting = new int[tree.fronts];
  }

  /** Tells whether there is memory for a tree's factors. */
  static boolean fits(AssemblyTree tree) {
    long doubles = tree.entries + 3L * tree.largestFront * tree.largestFront;
    long bytes =
        Double.BYTES * doubles + (long) PolicyEquations.BYTES_PER_STATE * tree.state.length;
    return doubles < Integer.MAX_VALUE && bytes < Runtime.getRuntime().maxMemory() * 0.8;
  }

  @Override
  public long operations() {
    return (long) tree.operations;
  }

  @Override
  public boolean factor(PolicyMatrix chain) {
    waitingFronts = 0;
    top = 0;
    Arrowheads entries = new Arrowheads(chain, tree);
    for (int f = 0; f < tree.fronts; f++) {
      list(f, entries);
      assemble(f, entries);
      if (!matrix.eliminate(tree.endOfPivots[f] - tree.firstPivot[f], size)) {
        return false;
      }
      store(f);
    }
    return true;
  }

  @Override
  public double[] solve(PolicyMatrix chain, double[] rewards) {
    double[] values = new double[rewards.length];
    double[] x = new double[tree.fronts == 0 ? 0 : rewards.length];
    Digraph graph = chain.graph;
    for (int c = 0, f = 0; c + 1 < tree.firstOfComponent.length; c++) {
      int from = tree.firstOfComponent[c];
      int to = tree.firstOfComponent[c + 1];
      // Earlier components are solved, and this one's values are still 0.
      for (int k = from; k < to; k++) {
        int s = tree.state[k];
        double sum = rewards[s];
        double leaving = chain.ending[s];
        for (int e = graph.first[s]; e < graph.first[s + 1]; e++) {
          sum += chain.weight[e] * values[graph.target[e]];
          leaving += chain.weight[e];
        }
        if (to - from == 1) {
          values[s] = sum / leaving;
        } else {
          x[k] = sum;
        }
      }
      int firstFront = f;
      for (; f < tree.fronts && tree.firstPivot[f] < to; f++) {
        forward(f, x);
      }
      for (int g = f - 1; g >= firstFront; g--) {
        backward(g, x, values);
      }
    }
    return values;
  }

  /** Finds a front's states: its pivots, and all that their entries or its children touch. */
  private void list(int f, Arrowheads entries) {
    int from = tree.firstPivot[f];
    int to = tree.endOfPivots[f];
    size = 0;
    for (int k = from; k < to; k++) {
      local[k] = size;
      member[size++] = k;
    }
    for (int i = waitingFronts - 1; i >= waitingFronts - tree.children[f]; i--) {
      for (int j = firstBorder[waiting[i]]; j < firstBorder[waiting[i] + 1]; j++) {
        include(border[j]);
      }
    }
    for (int e = entries.first[from]; e < entries.first[to]; e++) {
      include(entries.later(e));
    }
  }

  private void include(int k) {
    if (local[k] >= size || member[local[k]] != k) {
      local[k] = size;
      member[size++] = k;
    }
  }

  private void assemble(int f, Arrowheads entries) {
    matrix.clear(size);
    double[][] rows = matrix.rows;
    for (int k = tree.firstPivot[f], i = 0; k < tree.endOfPivots[f]; k++, i++) {
      rows[i][size] = entries.leaving[k];
      for (int e = entries.first[k]; e < entries.first[k + 1]; e++) {
        int j = local[entries.later(e)];
        if (entries.inRow(e)) {
          rows[i][j] += entries.weight[e];
        } else {
          rows[j][i] += entries.weight[e];
        }
      }
    }
    for (int i = 0; i < tree.children[f]; i++) {
      addUpdate(waiting[--waitingFronts]);
    }
  }

  private void addUpdate(int child) {
    int count = firstBorder[child + 1] - firstBorder[child];
    for (int j = 0; j < count; j++) {
      places[j] = local[border[firstBorder[child] + j]];
    }
    places[count] = size;
    top -= count * (count + 1);
    for (int i = 0, at = top; i < count; i++, at += count + 1) {
      double[] row = matrix.rows[places[i]];
      for (int j = 0; j <= count; j++) {
        row[places[j]] += updates[at + j];
      }
    }
  }

  private void store(int f) {
    int pivots = tree.endOfPivots[f] - tree.firstPivot[f];
    int count = size - pivots;
    if (top + count * (count + 1) > updates.length) {
      updates = Arrays.copyOf(updates, 2 * (top + count * (count + 1)));
    }
    int at = firstFactor[f];
    for (int i = 0; i < pivots; i++, at += size) {
      System.arraycopy(matrix.rows[i], 0, factors, at, size);
    }
    for (int i = pivots; i < size; i++, at += pivots, top += count + 1) {
      System.arraycopy(matrix.rows[i], 0, factors, at, pivots);
      System.arraycopy(matrix.rows[i], pivots, updates, top, count + 1);
      border[firstBorder[f] + i - pivots] = member[i];
    }
    firstFactor[f + 1] = at;
    firstBorder[f + 1] = firstBorder[f] + count;
    waiting[waitingFronts++] = f;
  }

  private void forward(int f, double[] x) {
    int from = tree.firstPivot[f];
    int pivots = tree.endOfPivots[f] - from;
    int width = pivots + firstBorder[f + 1] - firstBorder[f];
    int at = firstFactor[f];
    for (int i = 0; i < pivots; i++, at += width) {
      x[from + i] = (x[from + i] + dot(at, x, from, i)) / factors[at + i];
    }
    for (int j = firstBorder[f]; j < firstBorder[f + 1]; j++, at += pivots) {
      x[border[j]] += dot(at, x, from, pivots);
    }
  }

  private void backward(int f, double[] x, double[] values) {
    int from = tree.firstPivot[f];
    int pivots = tree.endOfPivots[f] - from;
    int count = firstBorder[f + 1] - firstBorder[f];
    for (int i = pivots - 1; i >= 0; i--) {
      int at = firstFactor[f] + i * (pivots + count);
      double sum = x[from + i] + dot(at + i + 1, x, from + i + 1, pivots - i - 1);
      for (int j = 0; j < count; j++) {
        sum += factors[at + pivots + j] * x[border[firstBorder[f] + j]];
      }
      x[from + i] = sum;
      values[tree.state[from + i]] = sum;
    }
  }

  private double dot(int at, double[] x, int from, int count) {
    double sum = 0;
    for (int j = 0; j < count; j++) {
      sum += factors[at + j] * x[from + j];
    }
    return sum;
  }
}
