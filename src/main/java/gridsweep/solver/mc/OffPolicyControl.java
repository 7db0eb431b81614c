package gridsweep.solver.mc;

import java.util.Arrays;

/**
 * Monte Carlo control with weighted importance sampling. The greedy policy can learn only from the
 * end of an episode, back to the last move that it would not have made.
 */
final class OffPolicyControl extends Control {
  /** The weights are products along an episode; this keeps them and their sums finite. */
  private static final double HEAVIEST = 1e200;

  private final double[] totalWeights;
  private double[] chances;

  OffPolicyControl(Simulator simulator, Settings settings) {
    super(simulator, Learner.OFF_POLICY, settings);
    totalWeights = new double[table.size()];
    chances = new double[0];
  }

  private OffPolicyControl(OffPolicyControl other) {
    super(other);
    totalWeights = other.totalWeights.clone();
    chances = Arrays.copyOf(other.chances, other.episode().length);
  }

  @Override
  void move(Episode episode, int moves) {
    double epsilon = epsilon();
    for (int i = 0; i < moves && !episode.ended; i++) {
      int action = table.choose(episode.current(), epsilon, dice);
      if (episode.length == chances.length) {
        chances = Arrays.copyOf(chances, 2 * chances.length + 16);
      }
      chances[episode.length] = table.chance(episode.current(), action, epsilon);
      episode.play(simulator, action, dice);
    }
  }

  @Override
  void finish(Episode episode) {
    table.pairs.clearLog();
    double earned = rest(episode);
    double weight = 1;
    for (int t = episode.length - 1; t >= 0 && weight < HEAVIEST; t--) {
      int state = episode.states[t];
      int pair = table.pair(state, episode.actions[t]);
      earned = episode.rewards[t] + gamma * earned;
      double fading = 1 - Schedule.returnStepSize(table.pairs.evidence(pair));
      long n = table.pairs.evidence(pair);
      totalWeights[pair] = (n == 0 ? 0 : totalWeights[pair] * fading * (n + 1) / n) + weight;
      table.pairs.move(pair, earned, weight / totalWeights[pair]);
      double best = table.maxKnown(state);
      if (table.pairs.get(pair) != best) {
        break;
      }
      weight /= table.count(state, best) * chances[t];
    }
  }

  @Override
  public Control copy() {
    return new OffPolicyControl(this);
  }

  @Override
  public long bytes() {
    return super.bytes() + 8L * totalWeights.length;
  }
}
