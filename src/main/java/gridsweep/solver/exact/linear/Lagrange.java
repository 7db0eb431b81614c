package gridsweep.solver.exact.linear;

/** Polynomial interpolation by Lagrange's formula. */
public final class Lagrange {
  private Lagrange() {}

  /** Returns the weight of each node's value in the polynomial's value at x. */
  public static double[] weights(double[] nodes, double x) {
    double[] weights = new double[nodes.length];
    for (int i = 0; i < nodes.length; i++) {
      weights[i] = 1;
      for (int j = 0; j < nodes.length; j++) {
        weights[i] *= j == i ? 1 : (x - nodes[j]) / (nodes[i] - nodes[j]);
      }
    }
    return weights;
  }
}
