package gridsweep.solver;

import java.util.SplittableRandom;

/** Small seeded models for property tests. */
public final class RandomModels {
  private RandomModels() {}

  /** Returns a model of up to 8 states with γ below 1. It may have no way to end. */
  public static Model discounted(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double gamma = new double[] {0, 0.5, 0.9, 0.99}[random.nextInt(4)];
    return model(random, 2 + random.nextInt(7), gamma, 0, new double[] {-3, -1, 0, 0, 0.7, 2});
  }

  /** Returns a model of up to 8 states in which every action ends with a chance of at least 0.1. */
  public static Model episodic(long seed, double gamma) {
    SplittableRandom random = new SplittableRandom(seed);
    return model(random, 2 + random.nextInt(7), gamma, 0.1, new double[] {-3, -1, 0, 0, 0.7, 2});
  }

  /** Returns a model of up to 6 states at γ = 1, rich in free, losing and gaining loops. */
  public static Model nasty(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] rewards = {{0, 0, 0, -1}, {0, 0, 0, 0, 0, 1, -2}, {-1, -1, -2, 0, 1}, {-1, 1, -3}};
    return model(random, 2 + random.nextInt(5), 1, 0, rewards[random.nextInt(rewards.length)]);
  }

  /** Returns a policy that mixes some actions and never takes others. */
  public static Policy policy(Model model, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] chances = new double[model.pairs()];
    for (int s = 0; s < model.states(); s++) {
      for (int half = 0; half < 2 && !model.terminal(s); half++) {
        chances[model.pair(s, random.nextInt(model.actions(s)))] += 0.5;
      }
    }
    return Policy.of(model, chances);
  }

  private static Model model(
      SplittableRandom random, int states, double gamma, double ending, double[] rewards) {
    double[][] splits = {{1}, {1}, {0.5, 0.5}, {0.25, 0.75}, {0.8, 0.1, 0.1}};
    int lowestNext = random.nextBoolean() ? Model.END : 0;
    ModelBuilder model = new ModelBuilder(states);
    for (int s = 0; s < states; s++) {
      model.state();
      int actions = s > 0 && random.nextInt(6) == 0 ? 0 : 1 + random.nextInt(3);
      for (int a = 0; a < actions; a++) {
        model.action("a" + a).outcome(Model.END, ending, 0);
        for (double chance : splits[random.nextInt(splits.length)]) {
          int next = random.nextInt(lowestNext, states);
          model.outcome(next, chance * (1 - ending), rewards[random.nextInt(rewards.length)]);
        }
      }
    }
    return model.build(gamma, StateNames.numbers(states));
  }
}
