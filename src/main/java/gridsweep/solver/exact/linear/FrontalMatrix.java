package gridsweep.solver.exact.linear;

import gridsweep.solver.exact.graph.Cancellation;

/**
 * The dense equations of one front: a row and a column for each pivot and then for each state of
 * the border, and a last column for the chance of leaving them all.
 *
 * <p>A pivot is the sum of the chances of moving on, never 1 minus the chance of staying
 * (Grassmann, Taksar and Heyman). Nothing is subtracted, so even a loop that is left once in 1e15
 * steps loses no digits.
 */
final class FrontalMatrix {
  private static final int LARGE = 64;

  /** From this length on, one row in vector code is faster than two at once without. */
  private static final int LONG = 28;

  /**
   * Each row is an array of its own, because only then are the loops compiled to vector code. The
   * row after the last stays 0, and makes up a pair.
   */
  final double[][] rows;

  int size;

  /** Where its members begin in the {@link FrontPattern}. */
  int firstMember;

  private int pivots;

  FrontalMatrix(int capacity) {
    rows = new double[capacity + 1][capacity + 1];
  }

  /**
   * Eliminates the pivots, and tells whether each can be left. A pivot's row then holds L, the
   * pivot, and U divided by the pivot. A row of the border holds L and its update.
   */
  boolean eliminate(int count) {
    pivots = count;
    // Most rows are so short that it pays to take two through each loop.
    for (int i = 0; i < size; i += 2) {
      double[] x = rows[i];
      double[] y = rows[i + 1];
      int earlier = Math.min(i, pivots);
      int k = 0;
      for (; k + 4 <= earlier; k += 4) {
        substituteFour(x, y, k);
      }
      for (; k < earlier; k++) {
        substitute(x, y, k);
      }
      if (i < pivots) {
        if (!normalise(x, i)) {
          return false;
        }
        substitute(y, rows[size], i);
        if (i + 1 < pivots && !normalise(y, i + 1)) {
          return false;
        }
      }
      if (i % LARGE == LARGE - 2) {
        Cancellation.check();
      }
    }
    return true;
  }

  /** Moves a pivot's column and row out, and returns the pivot. Zeros take their place. */
  double moveFactors(int i, double[] lower, double[] upper, int from) {
    double[] row = rows[i];
    for (int j = i + 1, at = from; j < size; j++, at++) {
      upper[at] = row[j];
      lower[at] = rows[j][i];
      row[j] = 0;
      rows[j][i] = 0;
    }
    double pivot = row[i];
    row[i] = 0;
    row[size] = 0;
    return pivot;
  }

  /** Adds the update to the parent's matrix, and leaves zeros. */
  void moveUpdate(FrontalMatrix parent, int[] place) {
    for (int i = pivots; i < size; i++) {
      double[] from = rows[i];
      double[] to = parent.rows[place[firstMember + i]];
      for (int j = pivots; j < size; j++) {
        to[place[firstMember + j]] += from[j];
        from[j] = 0;
      }
      to[parent.size] += from[size];
      from[size] = 0;
    }
  }

  private boolean normalise(double[] row, int i) {
    double leaving = 0;
    for (int j = i + 1; j <= size; j++) {
      leaving += row[j];
    }
    row[i] = leaving;
    for (int j = i + 1; j < size + 1; j++) {
      row[j] /= leaving;
    }
    return leaving > 0;
  }

  private void substitute(double[] x, double[] y, int k) {
    double[] pivot = rows[k];
    double a = x[k];
    double b = y[k];
    for (int j = k + 1, end = a + b > 0 ? size + 1 : 0; j < end; j++) {
      double weight = pivot[j];
      x[j] += a * weight;
      y[j] += b * weight;
    }
  }

  /** Four pivots at a time, so that the rows are read and written a quarter as often. */
  private void substituteFour(double[] x, double[] y, int k) {
    boolean inX = substituteWithin(x, k);
    boolean inY = substituteWithin(y, k);
    if (inX && inY && size - k < LONG) {
      addFour(x, y, k);
      return;
    }
    if (inX) {
      addFour(x, k);
    }
    if (inY) {
      addFour(y, k);
    }
  }

  /** Substitutes in the four pivots' own columns, and tells whether the row leads to any. */
  private boolean substituteWithin(double[] row, int k) {
    double[] p = rows[k];
    double[] q = rows[k + 1];
    double a = row[k];
    double b = row[k + 1] + a * p[k + 1];
    double c = row[k + 2] + a * p[k + 2] + b * q[k + 2];
    double d = row[k + 3] + a * p[k + 3] + b * q[k + 3] + c * rows[k + 2][k + 3];
    row[k + 1] = b;
    row[k + 2] = c;
    row[k + 3] = d;
    return a + b + c + d > 0;
  }

  private void addFour(double[] row, int k) {
    double[] p = rows[k];
    double[] q = rows[k + 1];
    double[] r = rows[k + 2];
    double[] s = rows[k + 3];
    double a = row[k];
    double b = row[k + 1];
    double c = row[k + 2];
    double d = row[k + 3];
    for (int j = k + 4, end = size + 1; j < end; j++) {
      row[j] += (a * p[j] + b * q[j]) + (c * r[j] + d * s[j]);
    }
  }

  private void addFour(double[] x, double[] y, int k) {
    double[] p = rows[k];
    double[] q = rows[k + 1];
    double[] r = rows[k + 2];
    double[] s = rows[k + 3];
    double a = x[k];
    double b = x[k + 1];
    double c = x[k + 2];
    double d = x[k + 3];
    double e = y[k];
    double f = y[k + 1];
    double g = y[k + 2];
    double h = y[k + 3];
    for (int j = k + 4, end = size + 1; j < end; j++) {
      double first = (a * p[j] + b * q[j]) + (c * r[j] + d * s[j]);
      double second = (e * p[j] + f * q[j]) + (g * r[j] + h * s[j]);
      x[j] += first;
      y[j] += second;
    }
  }
}
