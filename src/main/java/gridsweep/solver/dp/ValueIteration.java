package gridsweep.solver.dp;

import gridsweep.solver.Model;

/**
 * Value iteration finds the optimal values v* (Sutton &amp; Barto §4.4).
 *
 * <pre>
 * Repeat:
 *   for each state s:
 *     V(s) ← max over a of Σ p(s′, r | s, a)·[r + γ·V(s′)]
 * until a sweep changes nothing
 * </pre>
 *
 * <p>The optimal policy is then greedy: in each state it takes the action that gives the maximum.
 * The book stops when the largest change Δ is below θ. Here the caller can stop there, by watching
 * {@link #largestChangeInLastSweep}. {@link Sweeper} runs the two loops. Its {@link Order} says
 * whether a backup sees this sweep's new values, as in the book, or only the last sweep's.
 */
public final class ValueIteration extends Sweeper {
  ValueIteration(Model model, Plan plan) {
    super(model, plan);
  }

  @Override
  double backup(int s) {
    return maxLookAhead(s); // V(s) ← max over a of Σ p·[r + γ·V(s′)]
  }

  @Override
  void afterSweep(double delta) {
    if (delta == 0) {
      finish();
    }
  }
}
