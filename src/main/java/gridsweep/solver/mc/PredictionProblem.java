package gridsweep.solver.mc;

import gridsweep.solver.ActionValues;
import gridsweep.solver.mc.sampling.Rollout;

/**
 * What a {@link Prediction} is made from. A method's constructor hands it to its base class.
 *
 * @param importanceRatios π(a | s) / b(a | s), for the target policy π and the policy b that is
 *     played
 */
public record PredictionProblem(
    Simulator simulator,
    Rollout rollout,
    ActionValues importanceRatios,
    Bounds bounds,
    Estimator estimator,
    Settings settings) {}
