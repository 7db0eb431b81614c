package gridsweep.solver.mc;

/** SARSA and Q-learning, which differ only in the next action that the target counts on. */
final class TdControl extends Control {
  private static final int UNDECIDED = -1;

  private int nextAction = UNDECIDED;

  TdControl(Simulator simulator, Learner learner, Settings settings) {
    super(simulator, learner, settings);
  }

  private TdControl(TdControl other) {
    super(other);
    nextAction = other.nextAction;
  }

  @Override
  void move(Episode episode, int moves) {
    double epsilon = epsilon();
    for (int i = 0; i < moves && !episode.ended; i++) {
      int state = episode.current();
      int action = nextAction == UNDECIDED ? table.choose(state, epsilon, dice) : nextAction;
      double reward = episode.play(simulator, action, dice).reward();
      double ahead;
      if (learner == Learner.SARSA && !episode.ended) {
        nextAction = table.choose(episode.current(), epsilon, dice);
        ahead = table.pairs.get(table.pair(episode.current(), nextAction));
      } else {
        ahead = rest(episode);
      }
      int pair = table.pair(state, action);
      double stepSize = Schedule.actionStepSize(table.pairs.evidence(pair));
      table.pairs.clearLog();
      table.pairs.move(pair, reward + gamma * ahead, settings.alpha().orElse(stepSize));
    }
  }

  @Override
  void finish(Episode episode) {
    nextAction = UNDECIDED;
  }

  @Override
  public Control copy() {
    return new TdControl(this);
  }
}
