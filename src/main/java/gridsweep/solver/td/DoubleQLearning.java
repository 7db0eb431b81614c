package gridsweep.solver.td;

import gridsweep.solver.mc.ControlProblem;

/**
 * Double Q-learning (Sutton &amp; Barto §6.7).
 *
 * <pre>
 * for each move S, A, R, S′, with A chosen ε-greedily in Q₁ + Q₂:
 *     with chance ½:
 *         Q₁(S, A) ← Q₁(S, A) + α·(R + γ·Q₂(S′, argmax Q₁(S′, ·)) − Q₁(S, A))
 *     otherwise the same, with Q₁ and Q₂ swapped
 * </pre>
 *
 * <p>The largest of several noisy estimates is too high, which is {@link QLearning}'s maximisation
 * bias. Here one table picks the action and the other values it, so their errors do not add up. The
 * table {@code q}, which the agent follows and the screen shows, is their mean.
 */
public final class DoubleQLearning extends TdControl {
  private final double[] q1 = newPairArray();
  private final double[] q2 = newPairArray();

  /** Starts with no estimates. */
  public DoubleQLearning(ControlProblem problem) {
    super(problem);
  }

  @Override
  protected void learn(int s, int a, double r, int next) {
    double[] picks = dice.nextBoolean() ? q1 : q2;
    double[] values = picks == q1 ? q2 : q1;
    double target = r + gamma * (q.ends(next) ? 0 : values[argmax(picks, next)]);
    int pair = q.pair(s, a);
    picks[pair] += alpha(s, a) * (target - picks[pair]);
    q.update(s, a, (q1[pair] + q2[pair]) / 2, 1);
  }

  /** Returns the pair of a state's best action in one table, drawn at random among ties. */
  private int argmax(double[] table, int state) {
    int best = q.pair(state, 0);
    for (int a = 1, ties = 1; a < q.actions(state); a++) {
      int pair = q.pair(state, a);
      ties = table[pair] > table[best] ? 0 : ties;
      if (table[pair] >= table[best] && dice.nextInt(++ties) == 0) {
        best = pair;
      }
    }
    return best;
  }

  @Override
  protected void guess(int s, int a, double value) {
    super.guess(s, a, value);
    q1[q.pair(s, a)] = q.get(s, a);
    q2[q.pair(s, a)] = q.get(s, a);
  }

  /** Random moves do not bias the target, so ε need not fall. */
  @Override
  protected double defaultEpsilon() {
    return 0.5;
  }
}
