package gridsweep.solver.mc;

/** What a {@link Prediction} is made from. A method's constructor hands it to its base class. */
public final class PredictionProblem {
  final Simulator simulator;
  final Rollout rollout;
  final Bounds bounds;
  final Estimator estimator;
  final Settings settings;

  PredictionProblem(
      Simulator simulator, Rollout rollout, Bounds bounds, Estimator estimator, Settings settings) {
    this.simulator = simulator;
    this.rollout = rollout;
    this.bounds = bounds;
    this.estimator = estimator;
    this.settings = settings;
  }
}
