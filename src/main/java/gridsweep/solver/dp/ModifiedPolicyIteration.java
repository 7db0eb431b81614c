package gridsweep.solver.dp;

import gridsweep.solver.Model;

/**
 * Modified policy iteration cuts each evaluation short (Puterman, <i>Markov Decision Processes</i>,
 * §6.5; "truncated policy iteration" in Sutton &amp; Barto §4.4).
 *
 * <pre>
 * 1. Improvement. For each state s, with q(a) = Σ p(s′, r | s, a)·[r + γ·V(s′)]:
 *      π(s) ← argmax q,  V(s) ← max q
 *    If neither π nor V changed, stop.
 * 2. Evaluation. Repeat k − 1 times, or until a sweep's largest change Δ is at most θ:
 *      for each state s:  V(s) ← q(π(s))
 *    Go to 1.
 * </pre>
 *
 * <p>With k = 1 this is value iteration. With a large k it is policy iteration.
 */
public final class ModifiedPolicyIteration extends GeneralizedPolicyIteration {
  private long sweepsOfPolicy;

  ModifiedPolicyIteration(Model model, Plan plan) {
    super(model, plan, Phase.IMPROVE);
  }

  @Override
  void improve(int s) {
    double[] q = lookAhead(s);
    setAction(s, PolicyIteration.improvedAction(policy(), s, argmax(s, q)));
    update(s, max(q));
  }

  @Override
  double backup(int s) {
    return meanLookAhead(policy(), s); // V(s) ← q(π(s))
  }

  @Override
  void afterSweep(double delta) {
    int k = plan.evaluationSweeps();
    if (phase == Phase.IMPROVE) {
      adoptChosenActions();
      if (changedActions() == 0 && delta == 0) {
        finish();
      }
      sweepsOfPolicy = 1;
      phase = k > 1 || finished() ? Phase.EVALUATE : Phase.IMPROVE;
    } else if (++sweepsOfPolicy >= k || delta <= plan.theta() || evaluationDiverges(delta)) {
      phase = Phase.IMPROVE;
    }
  }
}
