package gridsweep.solver.mc;

import gridsweep.solver.mc.sampling.Episode;

/**
 * Constant-α Monte Carlo prediction (Sutton &amp; Barto §6.1, equation 6.1).
 *
 * <pre>
 * for each episode S₀, R₁, S₁, …, R_T played by the policy:
 *     G ← 0
 *     for t = T−1 down to 0:
 *         G ← γ·G + R_t+1
 *         V(S_t) ← V(S_t) + α·(G − V(S_t))
 * </pre>
 *
 * <p>Unlike a mean, this lets old returns fade, so it can follow a changing world and never quite
 * settles. First-visit and every-visit Monte Carlo become this method when they are given an α.
 */
public final class ConstantAlphaMc extends TablePrediction {
  private static final double DEFAULT_ALPHA = 0.02;

  private final boolean everyVisit;

  /** Starts with no estimates, and learns from every visit or only from first ones. */
  public ConstantAlphaMc(PredictionProblem problem, boolean everyVisit) {
    super(problem);
    this.everyVisit = everyVisit;
  }

  @Override
  protected void finish(Episode episode) {
    double g = beginBackwardPass(episode);
    for (int t = episode.length() - 1; t >= 0; t--) {
      int s = episode.state(t);
      g = gamma * g + episode.reward(t);
      if (everyVisit || isFirstVisit(episode, t)) {
        v.update(s, g, hasChosenAlpha ? chosenAlpha(v.updates(s)) : DEFAULT_ALPHA);
      }
    }
  }

  @Override
  public String updateRule() {
    return "v ← v + α·(G − v)";
  }
}
