package gridsweep.solver.td;

import gridsweep.solver.mc.Control;
import gridsweep.solver.mc.ControlProblem;
import gridsweep.solver.mc.Transition;
import gridsweep.solver.mc.sampling.Episode;

/** The base of temporal-difference control: it moves ε-greedily, and learns after every move. */
public abstract class TdControl extends Control {
  private static final int UNDECIDED = -1;

  private int nextAction = UNDECIDED;

  /** Starts with no estimates. */
  protected TdControl(ControlProblem problem) {
    super(problem, /* learnsEveryMove= */ true);
  }

  /** Learns from one move. If it ended the episode, {@code next} has no actions and is worth 0. */
  protected abstract void learn(int s, int a, double r, int next);

  /** Chooses the action for the next move now, and keeps to it. */
  protected final int chooseNextAction(int next) {
    nextAction = chooseAction(next);
    return nextAction;
  }

  /** Returns the step size: the settings' α, or else one that falls with the pair's updates. */
  protected final double alpha(int state, int action) {
    if (fixedAlpha > 0) {
      return fixedAlpha;
    }
    return hasChosenAlpha
        ? chosenAlpha(q.updates(state, action))
        : StepSize.after(q.evidence(state, action) / 3.0);
  }

  @Override
  protected final void move(Episode episode, int moves) {
    int left = episode.makeRoom(moves);
    q.startLog(0);
    int s = episode.current();
    do {
      int a = nextAction == UNDECIDED ? chooseAction(s) : nextAction;
      nextAction = UNDECIDED;
      Transition move = take(episode, s, a);
      if (--left == 0 || episode.ended()) {
        left = 0;
        q.startLog(1); // a screen can show only the last move of a batch
      }
      learn(s, a, move.reward(), move.next());
      s = move.next();
    } while (left != 0);
  }

  @Override
  protected final void finish(Episode episode) {
    nextAction = UNDECIDED;
  }

  @Override
  public final boolean learnsEveryMove() {
    return true;
  }

  @Override
  public TdControl copy() {
    TdControl copy = (TdControl) super.copy();
    copy.nextAction = nextAction;
    return copy;
  }
}
