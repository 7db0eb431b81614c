package gridsweep.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Each pair's outcomes side by side, with their next states written out: compressed sparse rows.
 * They give {@link Bellman}'s sums to the last bit, in about two thirds of the time, and are worth
 * their memory to a method that makes many sweeps.
 */
public final class FlatRows {
  private static final int MOST_OUTCOMES = 4_000_000;

  /** Among more actions than this a new maximum is rare, so a branch beats {@code Math.max}. */
  private static final int FEW_ACTIONS = 12;

  private final int[] firstPair;
  private final int[] first;
  private final int[] next;
  private final double[] probability;
  private final double[] reward;

  /** Whether every pair has one next state for sure, so that a row needs no sum. */
  private final boolean deterministic;

  private FlatRows(Model model) {
    firstPair = model.tables.firstPair;
    first = new int[model.pairs() + 1];
    reward = new double[model.pairs()];
    next = new int[(int) model.totalOutcomes()];
    probability = new double[next.length];
    for (int s = 0; s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        addPair(model, s, a);
      }
    }
    deterministic =
        next.length == reward.length && Arrays.stream(probability).allMatch(p -> p == 1);
  }

  /** Returns a model's rows, or null if it is too large or its own tables are as fast. */
  public static @Nullable FlatRows of(Model model) {
    TransitionTables tables = model.tables;
    boolean dense = tables.stencil.length > 0 || tables.sharesSuccessors;
    if (tables.flatRows == null && !dense && tables.totalOutcomes <= MOST_OUTCOMES) {
      tables.flatRows = new FlatRows(model);
    }
    return tables.flatRows;
  }

  private void addPair(Model model, int s, int a) {
    int pair = model.pair(s, a);
    int end = first[pair];
    for (int o = 0; o < model.outcomes(s, a); o++) {
      if (model.next(s, a, o) != Model.END) {
        next[end] = model.next(s, a, o);
        probability[end++] = model.probability(s, a, o);
      }
    }
    first[pair + 1] = end;
    reward[pair] = model.expectedReward(s, a);
  }

  /** Returns the largest q of a state that has actions. */
  public double maxQ(double[] values, double gamma, int state) {
    int end = firstPair[state + 1];
    boolean few = end - firstPair[state] <= FEW_ACTIONS;
    double max = Double.NEGATIVE_INFINITY;
    for (int pair = firstPair[state]; pair < end; pair++) {
      double q = q(values, gamma, pair);
      max = few || !(q <= max) ? Math.max(max, q) : max;
    }
    return max;
  }

  /** Returns the mean q of a state that has actions. */
  public double meanQ(double[] values, double gamma, int state) {
    int end = firstPair[state + 1];
    double share = 1.0 / (end - firstPair[state]);
    double mean = 0;
    for (int pair = firstPair[state]; pair < end; pair++) {
      mean += share * q(values, gamma, pair);
    }
    return mean;
  }

  /**
   * Returns the mean reward of a {@link Model#pair} plus its next states' discounted mean value.
   */
  public double q(double[] values, double gamma, int pair) {
    if (deterministic) {
      return reward[pair] + gamma * values[next[pair]];
    }
    int j = first[pair];
    int end = first[pair + 1];
    if (end - j == 1) {
      return reward[pair] + gamma * term(values, j);
    }
    double ahead = 0;
    // Unrolled by hand: most rows are so short that the compiler's own loop would cost more.
    for (; end - j > 3; j += 4) {
      ahead = ahead + term(values, j) + term(values, j + 1);
      ahead = ahead + term(values, j + 2) + term(values, j + 3);
    }
    if (end - j > 1) {
      ahead = ahead + term(values, j) + term(values, j + 1);
      j += 2;
    }
    return reward[pair] + gamma * (j < end ? ahead + term(values, j) : ahead);
  }

  long bytes() {
    return 12L * (reward.length + next.length);
  }

  private double term(double[] values, int outcome) {
    return probability[outcome] * values[next[outcome]];
  }
}
