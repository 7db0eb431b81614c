package gridsweep.solver.mc;

import gridsweep.solver.mc.returns.ReturnAveraging;
import gridsweep.solver.mc.returns.Returns;
import gridsweep.solver.mc.sampling.Episode;

/**
 * Every-visit Monte Carlo prediction (Sutton &amp; Barto §5.1). A state's value is the mean of the
 * returns that followed all visits to it.
 *
 * <pre>
 * for each episode S₀, R₁, S₁, …, R_T played by the policy:
 *     G ← 0
 *     for t = T−1 down to 0:
 *         G ← γ·G + R_t+1
 *         add G to Returns(S_t)
 *         V(S_t) ← mean of Returns(S_t)
 * </pre>
 *
 * <p>The returns within one episode overlap, so the mean is biased at first. The bias vanishes as
 * the episodes add up.
 */
public final class EveryVisitMc implements ReturnAveraging {
  @Override
  public void learn(Episode episode, double gamma, double rest, Returns returns) {
    double g = rest;
    for (int t = episode.length() - 1; t >= 0; t--) {
      g = gamma * g + episode.reward(t);
      returns.add(episode.state(t), g);
    }
    returns.averageIntoValues();
  }

  @Override
  public Prediction withAlpha(PredictionProblem problem) {
    return new ConstantAlphaMc(problem, /* everyVisit= */ true);
  }
}
