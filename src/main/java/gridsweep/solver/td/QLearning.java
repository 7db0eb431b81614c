package gridsweep.solver.td;

import gridsweep.solver.mc.ControlProblem;

/**
 * Q-learning: off-policy temporal-difference control (Sutton &amp; Barto §6.5).
 *
 * <pre>
 * for each move of each episode:
 *     choose A in S, ε-greedily in Q
 *     take A, and observe R and S′
 *     Q(S, A) ← Q(S, A) + α·(R + γ·max Q(S′, ·) − Q(S, A))
 *     S ← S′
 * </pre>
 *
 * <p>The target counts on the best next action, whichever is then taken. So Q approaches the
 * optimal values however much the agent explores. A terminal state's Q is 0.
 *
 * <p>{@link TdControl} runs the loop: it chooses A, takes it, and calls {@code learn}. Q starts at
 * 0. Unless the settings fix α, it falls as a pair is updated more often.
 */
public final class QLearning extends TdControl {
  /** Starts with no estimates. */
  public QLearning(ControlProblem problem) {
    super(problem);
  }

  @Override
  protected void learn(int s, int a, double r, int next) {
    double target = r + gamma * q.max(next);
    q.update(s, a, target, alpha(s, a)); // Q ← Q + α·(target − Q)
  }

  /** Random moves do not bias the target, so ε need not fall. */
  @Override
  protected double defaultEpsilon() {
    return 0.5;
  }
}
