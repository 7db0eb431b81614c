package gridsweep.solver.mc;

import gridsweep.solver.mc.sampling.Episode;

/** The base of Monte Carlo control: it plays a whole episode, and then learns from its returns. */
public abstract class ReturnControl extends Control {
  private final FirstVisits firstVisits = new FirstVisits();

  /** Starts with no estimates. */
  protected ReturnControl(ControlProblem problem) {
    super(problem);
  }

  /**
   * Learns from one episode.
   *
   * @param rest the return after the last move: 0, or after a cut the value of the state reached
   */
  protected abstract void learn(Episode episode, double rest);

  /** Tells whether move {@code t} is the first of its state and action in the episode. */
  protected final boolean isFirstVisit(Episode episode, int t) {
    return firstVisits.of(q.pair(episode.state(t), episode.action(t))) == t;
  }

  /** Returns 1/n for a pair's nth return, which keeps their mean, unless the settings fix α. */
  protected final double alpha(int state, int action) {
    return hasChosenAlpha
        ? chosenAlpha(q.updates(state, action))
        : 1.0 / (q.updates(state, action) + 1);
  }

  @Override
  protected final void move(Episode episode, int moves) {
    int s = episode.current();
    int left = episode.makeRoom(moves);
    do {
      s = take(episode, s, chooseAction(s)).next();
    } while (--left != 0 && !episode.ended());
  }

  @Override
  protected final void finish(Episode episode) {
    firstVisits.find(episode, q.size(), t -> q.pair(episode.state(t), episode.action(t)));
    q.startLog(episode.length());
    learn(episode, circlesForFree() ? 0 : q.max(episode.current()));
  }

  /**
   * An episode that reaches the default limit is going in circles. At γ = 1, standing in for the
   * rest with an estimate would let a free circle keep that estimate for ever.
   */
  private boolean circlesForFree() {
    return gamma == 1
        && settings.maxSteps().isEmpty()
        && Double.isFinite(simulator.bounds().width());
  }

  @Override
  protected final String effectOfCuts() {
    return circlesForFree()
        ? "Going in circles earns nothing, so they count as 0."
        : super.effectOfCuts();
  }
}
