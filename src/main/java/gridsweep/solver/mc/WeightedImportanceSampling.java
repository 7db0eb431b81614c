package gridsweep.solver.mc;

import gridsweep.solver.mc.sampling.Episode;

/**
 * Off-policy prediction by weighted importance sampling (Sutton &amp; Barto §5.5, equation 5.6). It
 * plays a behaviour policy b, and estimates the values of a target policy π.
 *
 * <pre>
 * for each episode S₀, A₀, R₁, …, R_T played by b:
 *     G ← 0;  ρ ← 1
 *     for t = T−1 down to 0, while ρ ≠ 0:
 *         G ← γ·G + R_t+1
 *         ρ ← ρ · π(A_t | S_t) / b(A_t | S_t)
 *         if t is the episode's first visit to S_t:
 *             C(S_t) ← C(S_t) + ρ
 *             V(S_t) ← V(S_t) + ρ / C(S_t) · (G − V(S_t))
 * </pre>
 *
 * <p>V is a weighted mean of returns. It is biased at first, but never leaves their range.
 */
public final class WeightedImportanceSampling extends TablePrediction {
  private final double[] c = new double[simulator.states()];

  /** Starts with no estimates. */
  public WeightedImportanceSampling(PredictionProblem problem) {
    super(problem);
  }

  @Override
  protected void finish(Episode episode) {
    double g = beginBackwardPass(episode);
    double rho = 1;
    for (int t = episode.length() - 1; t >= 0 && rho > 0; t--) {
      int s = episode.state(t);
      g = gamma * g + episode.reward(t);
      rho = timesRatio(rho, s, episode.action(t));
      if (rho > 0 && isFirstVisit(episode, t)) {
        c[s] += rho;
        v.update(s, g, rho / c[s]);
      }
    }
  }

  @Override
  public String updateRule() {
    return "v = Σ ρ·G / Σ ρ, with ρ = Π π/b";
  }

  @Override
  public WeightedImportanceSampling copy() {
    WeightedImportanceSampling copy = (WeightedImportanceSampling) super.copy();
    System.arraycopy(c, 0, copy.c, 0, c.length);
    return copy;
  }
}
