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
  double backup(int s) {
    return meanLookAhead(policy, s); // V(s) ← Σ over a of π(a|s)·Σ p·[r + γ·V(s′)]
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
