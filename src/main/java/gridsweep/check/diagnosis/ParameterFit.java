package gridsweep.check.diagnosis;

import gridsweep.world.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;

/** Finds the value of a parameter at which a learner's table satisfies the Bellman equation. */
final class ParameterFit {
  private static final int MOST_STEPS = 10;
  private static final double SETTLED = 1e-4;

  /** A parameter that cannot remove this share of the squared residuals is not the cause. */
  private static final double LEAST_SHARE = 0.3;

  private ParameterFit() {}

  /**
   * Returns round values near the least-squares fit, the roundest first, by the secant method.
   *
   * @param residuals the table's Bellman residuals at a value; empty if that cannot be tried
   */
  static List<Double> of(Parameter parameter, DoubleFunction<Optional<double[]>> residuals) {
    double before = parameter.value();
    double[] old = residuals.apply(before).orElseThrow();
    double nudge = 0.1 * Math.max(Math.abs(before), 0.1);
    double x = before - nudge >= parameter.min() ? before - nudge : before + nudge;
    double initial = dot(old, old);
    for (int step = 0; step < MOST_STEPS && Math.abs(x - before) > SETTLED; step++) {
      double[] now = residuals.apply(x).orElse(null);
      if (now == null) {
        return List.of();
      }
      double[] change = old;
      Arrays.setAll(change, i -> now[i] - change[i]);
      double along = dot(now, change) / dot(change, change);
      if (!(dot(now, now) - along * dot(now, change) < (1 - LEAST_SHARE) * initial)) {
        return List.of();
      }
      double next = x - along * (x - before);
      before = x;
      old = now;
      x = Math.max(parameter.min(), Math.min(parameter.max(), next));
    }
    double fit = x;
    // People choose a few decimals, or thirds; more digits would fit rounding noise, except next to
    // the parameter's limit, as in a discount of 0.9995.
    return DoubleStream.of(10, 100, 3, 1000, parameter.max() - fit < 0.01 ? 10_000 : 1000)
        .map(parts -> Math.rint(fit * parts) / parts + 0.0)
        .filter(round -> round != parameter.value())
        .filter(round -> Math.abs(round - fit) < 0.2 * Math.abs(round - parameter.value()))
        .distinct()
        .boxed()
        .toList();
  }

  private static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int i = 0; i < first.length; i++) {
      sum += first[i] * second[i];
    }
    return sum;
  }
}
