package gridsweep.solver.td;

import gridsweep.solver.mc.ControlProblem;

/**
 * SARSA: on-policy temporal-difference control (Sutton &amp; Barto §6.4).
 *
 * <pre>
 * for each episode:
 *     choose A in S, ε-greedily in Q
 *     for each move:
 *         take A, and observe R and S′
 *         choose A′ in S′, ε-greedily in Q
 *         Q(S, A) ← Q(S, A) + α·(R + γ·Q(S′, A′) − Q(S, A))
 *         S ← S′;  A ← A′
 * </pre>
 *
 * <p>The target counts on the action that is really taken next. So Q is the value of the exploring
 * policy, and nears the optimal values only as ε falls. A terminal state's Q is 0.
 */
public final class Sarsa extends TdControl {
  /** Starts with no estimates. */
  public Sarsa(ControlProblem problem) {
    super(problem);
  }

  @Override
  protected void learn(int s, int a, double r, int next) {
    double ahead = q.ends(next) ? 0 : q.get(next, chooseNextAction(next));
    q.update(s, a, r + gamma * ahead, alpha(s, a)); // Q ← Q + α·(target − Q)
  }

  /** Falls from ½, slowly enough for values to travel back from a far goal. */
  @Override
  protected double defaultEpsilon() {
    return Math.sqrt(400.0 / (1_600 + rounds()));
  }
}
