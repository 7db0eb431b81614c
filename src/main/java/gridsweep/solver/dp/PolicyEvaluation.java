package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;

/**
 * Iterative policy evaluation finds the values of a policy π (Sutton &amp; Barto §4.1).
 *
 * <pre>
 * Repeat:
 *   for each state s:
 *     V(s) ← Σ over a of π(a|s)·Σ p(s′, r | s, a)·[r + γ·V(s′)]
 * until a sweep changes nothing
 * </pre>
 *
 * <p>The book stops when the largest change Δ is below θ. Here the caller can stop there, by
 * watching {@link #largestChangeInLastSweep}. {@link Sweeper} runs the two loops.
 */
public final class PolicyEvaluation extends Sweeper {
  private final Policy policy;

  PolicyEvaluation(Model model, Plan plan) {
    super(model, plan);
    policy = plan.policyFor(model);
  }

  @Override
  void sweepState(int s) {
    update(s, expected(this, policy, s));
  }

  /** Returns Σ over a of π(a|s)·Σ p·[r + γ·V(s′)]. Policy iteration evaluates with it too. */
  static double expected(Sweeper sweeper, Policy policy, int s) {
    int only = policy.onlyAction(s);
    if (only >= 0) {
      return sweeper.lookAhead(s, only); // a deterministic π has one term
    }
    if (policy.isUniform()) {
      return sweeper.meanLookAhead(s); // the random π weighs all actions alike
    }
    int actions = sweeper.model.actions(s);
    double expected = 0;
    for (int a = 0; a < actions; a++) {
      double probability = policy.probability(s, a);
      if (probability > 0) {
        expected += probability * sweeper.lookAhead(s, a); // Σ p·[r + γ·V(s′)]
      }
    }
    return expected;
  }

  @Override
  void afterSweep(double delta) {
    if (delta == 0) {
      finish();
    }
  }

  @Override
  Policy evaluatedPolicy() {
    return policy;
  }
}
