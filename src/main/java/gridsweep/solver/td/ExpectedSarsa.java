package gridsweep.solver.td;

import gridsweep.solver.mc.ControlProblem;

/**
 * Expected SARSA: temporal-difference control that averages over the next action (Sutton &amp;
 * Barto §6.6).
 *
 * <pre>
 * for each move of each episode:
 *     choose A in S by π, which is ε-greedy in Q
 *     take A, and observe R and S′
 *     Q(S, A) ← Q(S, A) + α·(R + γ·Σ over a of π(a|S′)·Q(S′, a) − Q(S, A))
 *     S ← S′
 * </pre>
 *
 * <p>The target is the mean of {@link Sarsa}'s, without the noise of drawing A′, so a larger α is
 * safe. A terminal state has no actions, so its sum is 0. {@link TdControl} runs the loop.
 */
public final class ExpectedSarsa extends TdControl {
  /** Starts with no estimates. */
  public ExpectedSarsa(ControlProblem problem) {
    super(problem);
  }

  @Override
  protected void learn(int s, int a, double r, int next) {
    // π takes the best action with chance 1 − ε, and shares ε among all of them.
    double expected = (1 - epsilon()) * q.max(next);
    for (int action = 0; action < q.actions(next); action++) {
      expected += epsilon() / q.actions(next) * q.get(next, action);
    }
    q.update(s, a, r + gamma * expected, alpha(s, a)); // Q ← Q + α·(target − Q)
  }
}
