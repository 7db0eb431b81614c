package gridsweep.solver.mc;

import gridsweep.solver.mc.sampling.Episode;

/**
 * On-policy first-visit Monte Carlo control (Sutton &amp; Barto §5.4). An action's value is the
 * mean of the returns that followed it, and the agent is ε-greedy in those values.
 *
 * <pre>
 * for each episode S₀, A₀, R₁, …, R_T played ε-greedily in Q:
 *     G ← 0
 *     for t = T−1 down to 0:
 *         G ← γ·G + R_t+1
 *         if t is the episode's first visit to (S_t, A_t):
 *             Q(S_t, A_t) ← mean of G and the pair's earlier returns
 * </pre>
 *
 * <p>It learns the values of the policy that it follows, random moves included.
 */
public class McControl extends ReturnControl {
  /** Starts with no estimates. */
  public McControl(ControlProblem problem) {
    super(problem);
  }

  @Override
  protected void learn(Episode episode, double rest) {
    double g = rest;
    for (int t = episode.length() - 1; t >= 0; t--) {
      int s = episode.state(t);
      int a = episode.action(t);
      g = gamma * g + episode.reward(t);
      if (isFirstVisit(episode, t)) {
        q.update(s, a, g, alpha(s, a)); // Q ← Q + (G − Q)/n
      }
    }
  }
}
