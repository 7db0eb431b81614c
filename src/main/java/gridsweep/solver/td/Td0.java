package gridsweep.solver.td;

import gridsweep.solver.Model;
import gridsweep.solver.mc.PredictionProblem;

/**
 * TD(0): one-step temporal-difference prediction (Sutton &amp; Barto §6.1).
 *
 * <pre>
 * for each move of each episode:
 *     take the policy's action in S, and observe R and S′
 *     V(S) ← V(S) + α·(R + γ·V(S′) − V(S))
 *     S ← S′
 * </pre>
 *
 * <p>Where Monte Carlo waits for the whole return, TD(0) takes one reward and its own estimate of
 * the rest. A terminal state's V is 0.
 */
public final class Td0 extends TdPrediction {
  /** Starts with no estimates. */
  public Td0(PredictionProblem problem) {
    super(problem);
  }

  @Override
  protected void learn(int s, double r, int next) {
    double target = r + gamma * (next == Model.END ? 0 : v.get(next));
    v.update(s, target, alpha(s)); // V ← V + α·(target − V)
  }
}
