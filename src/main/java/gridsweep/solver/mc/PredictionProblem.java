package gridsweep.solver.mc;

import gridsweep.solver.mc.sampling.Rollout;

/** What a {@link Prediction} is made from. A method's constructor hands it to its base class. */
public record PredictionProblem(
    Simulator simulator, Rollout rollout, Bounds bounds, Estimator estimator, Settings settings) {}
