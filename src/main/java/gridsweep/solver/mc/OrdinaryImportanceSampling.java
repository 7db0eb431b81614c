package gridsweep.solver.mc;

import gridsweep.solver.mc.sampling.Episode;

/**
 * Off-policy prediction by ordinary importance sampling (Sutton &amp; Barto §5.5, equation 5.5). It
 * plays a behaviour policy b, and estimates the values of a target policy π.
 *
 * <pre>
 * for each episode S₀, A₀, R₁, …, R_T played by b:
 *     G ← 0;  ρ ← 1
 *     for t = T−1 down to 0:
 *         G ← γ·G + R_t+1
 *         ρ ← ρ · π(A_t | S_t) / b(A_t | S_t)
 *         if t is the episode's first visit to S_t:
 *             V(S_t) ← mean of ρ·G and the state's earlier ones
 * </pre>
 *
 * <p>The mean is unbiased, but ρ can be huge, so its variance can be infinite. {@link
 * WeightedImportanceSampling} is usually far closer.
 */
public final class OrdinaryImportanceSampling extends TablePrediction {
  /** Starts with no estimates. */
  public OrdinaryImportanceSampling(PredictionProblem problem) {
    super(problem);
  }

  @Override
  protected void finish(Episode episode) {
    double g = beginBackwardPass(episode);
    double rho = 1;
    for (int t = episode.length() - 1; t >= 0; t--) {
      int s = episode.state(t);
      g = gamma * g + episode.reward(t);
      rho = timesRatio(rho, s, episode.action(t));
      if (isFirstVisit(episode, t)) {
        v.update(s, rho * g, 1.0 / (v.updates(s) + 1));
      }
    }
  }

  @Override
  public String updateRule() {
    return "v = Σ ρ·G / visits, with ρ = Π π/b";
  }
}
