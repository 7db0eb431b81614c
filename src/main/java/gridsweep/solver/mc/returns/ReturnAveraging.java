package gridsweep.solver.mc.returns;

import gridsweep.solver.mc.Prediction;
import gridsweep.solver.mc.PredictionProblem;
import gridsweep.solver.mc.sampling.Episode;
import java.util.function.Function;

/** A Monte Carlo prediction method: it chooses which of an episode's returns are averaged. */
public interface ReturnAveraging extends Function<PredictionProblem, Prediction> {
  /**
   * Learns from one episode.
   *
   * @param rest the return after the last move: 0, unless the episode was cut
   */
  void learn(Episode episode, double gamma, double rest, Returns returns);

  /** Tells whether an episode that was cut is taken to have ended, which is a mistake. */
  default boolean takesCutForEnd() {
    return false;
  }

  /** Returns the method's constant-α form, for settings that give a step size. */
  default Prediction withAlpha(PredictionProblem problem) {
    return new ReturnPrediction(problem);
  }

  @Override
  default Prediction apply(PredictionProblem problem) {
    return problem.settings().choosesAlpha() ? withAlpha(problem) : new ReturnPrediction(problem);
  }
}
