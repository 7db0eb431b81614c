package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Ties;

/**
 * Policy iteration finds an optimal policy π and its values (Sutton &amp; Barto §4.3).
 *
 * <pre>
 * 1. Evaluation. Repeat until a sweep's largest change Δ is at most θ:
 *      for each state s:  V(s) ← Σ over a of π(a|s)·Σ p(s′, r | s, a)·[r + γ·V(s′)]
 * 2. Improvement.
 *      for each state s:  π(s) ← argmax over a of Σ p(s′, r | s, a)·[r + γ·V(s′)]
 *    If no action changed, stop. Otherwise go to 1, keeping V.
 * </pre>
 *
 * <p>A state keeps its action if that ties for best, or π could switch for ever (exercise 4.4).
 *
 * <p>{@link Sweeper} runs the loops: it calls {@code backup} or {@code improve} for each state, and
 * then {@code afterSweep} with Δ. Unless the plan gives one, the first π is the random policy.
 */
public final class PolicyIteration extends GeneralizedPolicyIteration {
  private boolean converged;

  PolicyIteration(Model model, Plan plan) {
    super(model, plan, Phase.EVALUATE);
  }

  @Override
  double backup(int s) {
    return meanLookAhead(policy(), s); // V(s) ← Σ π(a|s)·Σ p·[r + γ·V(s′)]
  }

  @Override
  void improve(int s) {
    double[] q = lookAhead(s); // Σ p·[r + γ·V(s′)] for each action
    setAction(s, improvedAction(policy(), s, argmax(s, q)));
  }

  /** Returns the policy's own action if it is among the best, and otherwise the first of them. */
  public static int improvedAction(Policy policy, int s, int[] best) {
    return Ties.improve(best, a -> policy.probability(s, a) == 1);
  }

  @Override
  void afterSweep(double delta) {
    if (phase == Phase.EVALUATE) {
      converged = delta <= plan.theta();
      // At γ = 1, a policy that never ends may have no finite values. Improve it anyway.
      if (converged || evaluationDiverges(delta)) {
        phase = Phase.IMPROVE;
      }
    } else {
      adoptChosenActions(); // π ← the actions set in this sweep
      if (changedActions() == 0 && converged) {
        finish();
      }
      phase = Phase.EVALUATE;
    }
  }

  /**
   * A value that was changed by hand needs another evaluation before the policy counts as stable.
   */
  @Override
  void changedOutOfTurn() {
    super.changedOutOfTurn();
    converged = false;
  }
}
