package gridsweep.solver.td;

import gridsweep.solver.mc.ControlProblem;

/**
 * Dyna-Q: Q-learning that also replays remembered moves (Sutton &amp; Barto §8.2).
 *
 * <pre>
 * for each move S, A, R, S′, with A chosen ε-greedily in Q:
 *     Q(S, A) ← Q(S, A) + α·(R + γ·max Q(S′, ·) − Q(S, A))
 *     Model(S, A) ← R, S′
 *     repeat n times:
 *         S ← a random state seen before;  A ← a random action taken there before
 *         R, S′ ← Model(S, A), and update Q(S, A) as above
 * </pre>
 *
 * <p>As in the book, the model keeps only each pair's last outcome. In a world with chance that
 * misleads the planning steps, and {@code certainty-equivalence} does better.
 */
public final class DynaQ extends TdControl {
  private final double[] modelReward = newPairArray();
  private final double[] modelNext = newPairArray();
  private int[] seen = new int[simulator.states()];
  private int seenCount;

  /** Starts with no estimates. */
  public DynaQ(ControlProblem problem) {
    super(problem);
  }

  @Override
  protected void learn(int s, int a, double r, int next) {
    if (q.updates(s, a) == 0 && updates(s) == 0) {
      seen[seenCount++] = s;
    }
    qLearningUpdate(s, a, r, next);
    modelReward[q.pair(s, a)] = r;
    modelNext[q.pair(s, a)] = next;
    for (int i = 0; i < settings.planningSteps(); i++) {
      int state = seen[dice.nextInt(seenCount)];
      int action = actionTakenBefore(state);
      int pair = q.pair(state, action);
      qLearningUpdate(state, action, modelReward[pair], (int) modelNext[pair]);
    }
  }

  private void qLearningUpdate(int s, int a, double r, int next) {
    q.update(s, a, r + gamma * q.max(next), alpha(s, a));
  }

  private int actionTakenBefore(int state) {
    int action;
    do {
      action = dice.nextInt(q.actions(state));
    } while (q.updates(state, action) == 0);
    return action;
  }

  @Override
  protected RunLength defaultLength() {
    RunLength usual = super.defaultLength();
    return new RunLength(usual.episodes(), usual.steps() / (1 + settings.planningSteps()));
  }

  @Override
  public DynaQ copy() {
    DynaQ copy = (DynaQ) super.copy();
    copy.seen = seen.clone();
    copy.seenCount = seenCount;
    return copy;
  }
}
