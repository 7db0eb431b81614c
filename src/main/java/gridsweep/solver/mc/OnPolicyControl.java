package gridsweep.solver.mc;

/** First-visit Monte Carlo control, exploring by ε-greedy moves or by random starts. */
final class OnPolicyControl extends Control {
  /** Scratch: how many visits to each pair are still ahead of the backward pass. */
  private int[] visitsLeft = new int[0];

  OnPolicyControl(Simulator simulator, Learner learner, Settings settings) {
    super(simulator, learner, settings);
  }

  private OnPolicyControl(OnPolicyControl other) {
    super(other);
  }

  @Override
  int drawStart() {
    return learner == Learner.EXPLORING_STARTS
        ? dice.nextInt(simulator.states())
        : super.drawStart();
  }

  @Override
  void move(Episode episode, int moves) {
    double epsilon = epsilon();
    for (int i = 0; i < moves && !episode.ended; i++) {
      boolean explores = learner == Learner.EXPLORING_STARTS && episode.length == 0;
      episode.play(simulator, table.choose(episode.current(), explores ? 1 : epsilon, dice), dice);
    }
  }

  @Override
  void finish(Episode episode) {
    if (visitsLeft.length == 0) {
      visitsLeft = new int[table.size()];
    }
    for (int t = 0; t < episode.length; t++) {
      visitsLeft[pairAt(episode, t)]++;
    }
    table.pairs.clearLog();
    double earned = rest(episode);
    for (int t = episode.length - 1; t >= 0; t--) {
      earned = episode.rewards[t] + gamma * earned;
      int pair = pairAt(episode, t);
      if (--visitsLeft[pair] == 0) {
        double stepSize = Schedule.returnStepSize(table.pairs.evidence(pair));
        table.pairs.move(pair, earned, settings.alpha().orElse(stepSize));
      }
    }
  }

  private int pairAt(Episode episode, int t) {
    return table.pair(episode.states[t], episode.actions[t]);
  }

  @Override
  public Control copy() {
    return new OnPolicyControl(this);
  }
}
