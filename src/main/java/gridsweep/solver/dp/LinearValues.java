package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.exact.linear.LeastSquares;
import java.util.Arrays;

/** Values that are weighted sums of features: V(s) = w·x(s). A terminal state is worth 0. */
final class LinearValues {
  private final Model model;
  private final Features features;
  private final double[] weights;

  /** NaN until a state is first asked for. */
  private final double[] cache;

  /** Starts with every weight at 0. */
  LinearValues(Model model, Features features) {
    this(model, features, new double[features.count()]);
  }

  private LinearValues(Model model, Features features, double[] weights) {
    this.model = model;
    this.features = features;
    this.weights = weights;
    cache = new double[model.states()];
    Arrays.fill(cache, Double.NaN);
  }

  double get(int state) {
    if (Double.isNaN(cache[state])) {
      cache[state] =
          model.terminal(state) ? 0 : LeastSquares.dot(features.describe().apply(state), weights);
    }
    return cache[state];
  }

  /** Returns the least-squares fit to some states' targets. */
  LinearValues fitted(int[] states, double[] targets) {
    // Fitting the change leaves a weight as it was if these states say nothing about it.
    LeastSquares squares = new LeastSquares(features.count());
    for (int i = 0; i < states.length; i++) {
      squares.add(features.describe().apply(states[i]), targets[i] - get(states[i]));
    }
    double[] fitted = squares.solve();
    Arrays.setAll(fitted, i -> weights[i] + fitted[i]);
    return new LinearValues(model, features, fitted);
  }

  double[] weights() {
    return weights.clone();
  }
}
