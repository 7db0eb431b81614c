package gridsweep.solver.exact.linear;

/** Fits a weighted sum of features to targets, by the normal equations. */
public final class LeastSquares {
  /** Keeps at 0 the weights that the examples do not determine, and is too small to bend others. */
  private static final double RIDGE = 1e-10;

  private final double[][] products;
  private final double[] moments;

  public LeastSquares(int features) {
    products = new double[features][features];
    moments = new double[features];
  }

  public void add(double[] features, double target) {
    for (int i = 0; i < moments.length; i++) {
      if (features[i] != 0) {
        moments[i] += features[i] * target;
        for (int j = i; j < moments.length; j++) {
          products[i][j] += features[i] * features[j];
        }
      }
    }
  }

  /** Returns the weights, by elimination in the symmetric matrix's upper half. Call it once. */
  public double[] solve() {
    int n = moments.length;
    for (int i = 0; i < n; i++) {
      products[i][i] += RIDGE * (1 + products[i][i]);
    }
    for (int pivot = 0; pivot < n; pivot++) {
      for (int row = pivot + 1; row < n; row++) {
        double factor = products[pivot][row] / products[pivot][pivot];
        for (int j = row; factor != 0 && j < n; j++) {
          products[row][j] -= factor * products[pivot][j];
        }
        moments[row] -= factor * moments[pivot];
      }
    }
    double[] weights = new double[n];
    for (int row = n - 1; row >= 0; row--) {
      weights[row] = (moments[row] - dot(products[row], weights)) / products[row][row];
    }
    return weights;
  }

  public static double dot(double[] features, double[] weights) {
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      sum += features[i] * weights[i];
    }
    return sum;
  }
}
