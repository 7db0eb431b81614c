package gridsweep.solver.mc;

import gridsweep.solver.mc.sampling.Episode;
import java.util.Arrays;

/**
 * Off-policy Monte Carlo control by weighted importance sampling (Sutton &amp; Barto §5.6–5.7). It
 * plays an ε-greedy policy b, and learns the values of the greedy policy π. A return's weight W is
 * how much likelier π was than b to make the moves that followed.
 *
 * <pre>
 * for each episode S₀, A₀, R₁, …, R_T played by b:
 *     G ← 0;  W ← 1
 *     for t = T−1 down to 0, while W ≠ 0:
 *         G ← γ·G + R_t+1
 *         C(S_t, A_t) ← C(S_t, A_t) + W
 *         Q(S_t, A_t) ← Q(S_t, A_t) + W / C(S_t, A_t) · (G − Q(S_t, A_t))
 *         W ← W · π(A_t | S_t) / b(A_t | S_t)
 *     π ← greedy in Q
 * </pre>
 *
 * <p>This is the box of §5.6, with π improved after each episode. That of §5.7 improves π inside
 * the loop, where it can stop at a walk into a wall before learning what that walk costs. Either
 * way only the greedy end of an episode teaches anything, so long episodes make it slow.
 */
public final class OffPolicyMc extends ReturnControl {
  private final double[] c = newPairArray();

  /** Starts with no estimates. */
  public OffPolicyMc(ControlProblem problem) {
    super(problem);
  }

  @Override
  protected void learn(Episode episode, double rest) {
    // π and b follow from Q, so they are read before Q changes.
    double[] ratios = new double[episode.length()];
    Arrays.setAll(ratios, t -> ratio(episode.state(t), episode.action(t)));

    double g = rest;
    double w = 1;
    for (int t = episode.length() - 1; t >= 0 && w > 0; t--) {
      int s = episode.state(t);
      int a = episode.action(t);
      g = gamma * g + episode.reward(t);
      c[q.pair(s, a)] += w;
      q.update(s, a, g, w / c[q.pair(s, a)]);
      w = capped(w * ratios[t]);
    }
  }

  /** Returns π(a | s) / b(a | s). */
  private double ratio(int s, int a) {
    return q.probability(s, a, 0) / q.probability(s, a, epsilon());
  }
}
