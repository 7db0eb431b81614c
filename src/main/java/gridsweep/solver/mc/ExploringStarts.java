package gridsweep.solver.mc;

/**
 * Monte Carlo control with exploring starts (Sutton &amp; Barto §5.3). Every episode begins with a
 * random state and action, so every pair is tried although all later moves are greedy.
 *
 * <pre>
 * for each episode:
 *     choose S₀ and A₀ at random, and play on greedily in Q
 *     G ← 0
 *     for t = T−1 down to 0:
 *         G ← γ·G + R_t+1
 *         if t is the episode's first visit to (S_t, A_t):
 *             Q(S_t, A_t) ← mean of G and the pair's earlier returns
 * </pre>
 *
 * <p>The backward pass is that of {@link McControl}. Only the way of exploring differs.
 */
public final class ExploringStarts extends McControl {
  /** Starts with no estimates. */
  public ExploringStarts(ControlProblem problem) {
    super(problem);
  }

  @Override
  protected int drawStart() {
    return dice.nextInt(simulator.states());
  }

  @Override
  protected int chooseAction(int s) {
    return stepsInRound() == 0 ? dice.nextInt(q.actions(s)) : super.chooseAction(s);
  }

  @Override
  protected double defaultEpsilon() {
    return 0;
  }
}
