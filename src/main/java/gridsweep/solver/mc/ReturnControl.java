package gridsweep.solver.mc;

import java.util.Arrays;

/**
 * First-visit Monte Carlo control: a q value is a weighted mean of returns, in which those of
 * early, poor policies fade.
 *
 * <p>Off-policy, a return is also weighted by how much likelier the greedy policy was to make the
 * moves after it, so an episode teaches only back to the last move that was not greedy.
 */
final class ReturnControl extends Control {
  /** The weights are products along an episode; this keeps them and their sums finite. */
  private static final double HEAVIEST = 1e200;

  private final double[] totalWeights;
  private final long[] lastAveraged;

  /** Off-policy: the greedy chance of each move of the episode, over its actual chance. */
  private double[] ratios = new double[0];

  /** Scratch: how many visits to each pair are still ahead of the backward pass. */
  private int[] visitsLeft = new int[0];

  ReturnControl(Simulator simulator, Learner learner, Settings settings) {
    super(simulator, learner, settings);
    totalWeights = new double[table.size()];
    lastAveraged = new long[table.size()];
  }

  private ReturnControl(ReturnControl other) {
    super(other);
    totalWeights = other.totalWeights.clone();
    lastAveraged = other.lastAveraged.clone();
    ratios = Arrays.copyOf(other.ratios, other.episode().length);
  }

  @Override
  int drawStart() {
    return learner == Learner.EXPLORING_STARTS
        ? dice.nextInt(simulator.states())
        : super.drawStart();
  }

  @Override
  void move(Episode episode, int moves) {
    for (int i = 0; i < moves && !episode.ended; i++) {
      double epsilon = epsilon();
      int action = table.choose(episode.current(), epsilon, dice);
      if (learner == Learner.OFF_POLICY) {
        if (episode.length == ratios.length) {
          ratios = Arrays.copyOf(ratios, 2 * ratios.length + 16);
        }
        ratios[episode.length] =
            table.chance(episode.current(), action, 0)
                / table.chance(episode.current(), action, epsilon);
      }
      episode.play(simulator, action, dice);
    }
  }

  @Override
  void finish(Episode episode) {
    if (visitsLeft.length == 0) {
      visitsLeft = new int[table.size()];
    }
    for (int t = 0; t < episode.length; t++) {
      visitsLeft[table.pair(episode.states[t], episode.actions[t])]++;
    }
    table.pairs.clearLog();
    double earned = rest(episode);
    boolean takesTurns = learner == Learner.OFF_POLICY && settings.epsilon().isEmpty();
    double weight = takesTurns ? Schedule.trust(rounds(), steps()) : 1;
    for (int t = episode.length - 1; t >= 0; t--) {
      earned = episode.rewards[t] + gamma * earned;
      int pair = table.pair(episode.states[t], episode.actions[t]);
      if (--visitsLeft[pair] == 0 && weight > 0) {
        average(pair, earned, weight);
      }
      if (learner == Learner.OFF_POLICY) {
        weight = Math.min(HEAVIEST, weight * ratios[t]);
      }
    }
  }

  private void average(int pair, double earned, double weight) {
    long now = rounds() + 1;
    double earlier =
        lastAveraged[pair] == 0
            ? table.pairs.evidence(pair)
            : totalWeights[pair] * Schedule.fading(lastAveraged[pair], now);
    totalWeights[pair] = earlier + weight;
    lastAveraged[pair] = now;
    double stepSize = weight / totalWeights[pair];
    // A fixed step size would throw the importance weights away.
    table.pairs.move(
        pair, earned, learner == Learner.OFF_POLICY ? stepSize : settings.alpha().orElse(stepSize));
  }

  @Override
  public Control copy() {
    return new ReturnControl(this);
  }

  @Override
  public long bytes() {
    return super.bytes() + 16L * totalWeights.length;
  }
}
