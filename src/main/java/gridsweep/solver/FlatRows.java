package gridsweep.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rows of outcomes side by side, with their next states written out: compressed sparse rows. They
 * are worth their memory to a method that makes many sweeps. Their sums can differ from {@link
 * Bellman}'s in the last bits.
 *
 * <p>The values that they read need one more entry after the last state's, which must be 0.
 */
public final class FlatRows {
  private static final int MOST_OUTCOMES = 4_000_000;

  /** Among more short rows than this a new maximum is rare, so a branch beats {@code Math.max}. */
  private static final int FEW_ACTIONS = 12;

  /** Rows no longer than this are all padded to one width, so that a sum needs no loop. */
  private static final int SHORT = 7;

  private final int[] firstPair;
  private final int[] first;
  private final int[] next;
  private final double[] probability;
  private final double[] reward;

  /** The length of every row, or 0 if they differ or are not short. */
  private final int width;

  /** Makes a row for each pair or, given a policy, for each state. */
  private FlatRows(Model model, @Nullable Policy policy) {
    firstPair = model.tables.firstPair;
    reward = new double[policy == null ? model.pairs() : model.states()];
    first = new int[reward.length + 1];
    Rows rows = new Rows(model);
    int longest = 0;
    for (int s = 0, row = 0; s < model.states(); s++) {
      for (int a = 0; a < (policy == null ? model.actions(s) : 1); a++, row++) {
        reward[row] = policy == null ? rows.add(s, a, 1) : rows.mix(s, policy);
        first[row + 1] = rows.endRow();
        longest = Math.max(longest, first[row + 1] - first[row]);
      }
    }
    boolean padded = longest <= SHORT && (long) longest * reward.length <= 2L * rows.size;
    width = padded ? longest : 0;
    next = new int[width == 0 ? rows.size : width * reward.length];
    probability = new double[next.length];
    Arrays.fill(next, model.states());
    for (int row = 0; row < reward.length; row++) {
      for (int j = first[row], at = width == 0 ? j : width * row; j < first[row + 1]; j++, at++) {
        next[at] = rows.next[j];
        probability[at] = rows.probability[j];
      }
    }
  }

  /**
   * Returns a row for each pair, or null if the model is too large or its own tables are as fast.
   */
  public static @Nullable FlatRows of(Model model) {
    TransitionTables tables = model.tables;
    boolean dense = tables.stencil.length > 0 || tables.sharesSuccessors;
    if (tables.flatRows == null && !dense && tables.totalOutcomes <= MOST_OUTCOMES) {
      tables.flatRows = new FlatRows(model, null);
    }
    return tables.flatRows;
  }

  /** Returns a row for each state that mixes its actions by a policy, or null if too large. */
  public static @Nullable FlatRows of(Model model, Policy policy) {
    return model.totalOutcomes() <= MOST_OUTCOMES ? new FlatRows(model, policy) : null;
  }

  /** Returns the largest q of a state that has actions, from the rows of pairs. */
  public double maxQ(double[] values, double gamma, int state) {
    int end = firstPair[state + 1];
    boolean branchless =
        end - firstPair[state] <= FEW_ACTIONS || next.length > SHORT * reward.length;
    double max = q(values, gamma, firstPair[state]);
    for (int pair = firstPair[state] + 1; pair < end; pair++) {
      double q = q(values, gamma, pair);
      // Without the addition, the compiler turns a loop's Math.max into unpredictable branches.
      max = branchless || !(q <= max) ? Math.max(max, q) + 0.0 : max;
    }
    return max;
  }

  /** Returns a row's mean reward plus its next states' discounted mean value. */
  public double q(double[] values, double gamma, int row) {
    double ahead =
        width > 0 ? shortSum(values, width * row, width) : sum(values, first[row], first[row + 1]);
    return reward[row] + gamma * ahead;
  }

  private double sum(double[] values, int from, int to) {
    int odd = (to - from) & 7;
    double sum = odd == 0 ? 0 : shortSum(values, from, odd);
    for (int j = from + odd; j < to; j += 8) {
      sum += fourTerms(values, j) + fourTerms(values, j + 4);
    }
    return sum;
  }

  private double fourTerms(double[] values, int j) {
    return (term(values, j) + term(values, j + 1)) + (term(values, j + 2) + term(values, j + 3));
  }

  /** Adds from one to {@link #SHORT} terms. A loop would cost more than they do. */
  private double shortSum(double[] values, int j, int terms) {
    double sum = term(values, j);
    sum = terms > 1 ? sum + term(values, j + 1) : sum;
    sum = terms > 2 ? sum + term(values, j + 2) : sum;
    sum = terms > 3 ? sum + term(values, j + 3) : sum;
    sum = terms > 4 ? sum + term(values, j + 4) : sum;
    sum = terms > 5 ? sum + term(values, j + 5) : sum;
    return terms > 6 ? sum + term(values, j + 6) : sum;
  }

  /** Returns about how much memory the rows take. */
  public long bytes() {
    return 12L * (reward.length + next.length);
  }

  private double term(double[] values, int outcome) {
    return probability[outcome] * values[next[outcome]];
  }

  /** The rows so far, with the chances of one next state added up. */
  private static final class Rows {
    private final Model model;
    private int[] next = new int[64];
    private double[] probability = new double[64];
    private int size;
    private int rowStart;

    /** For each slot, one more than where its chance was last put. */
    private final int[] placeOfSlot;

    Rows(Model model) {
      this.model = model;
      placeOfSlot = new int[Arrays.stream(model.tables.width).max().orElse(0)];
    }

    /** Adds the actions of a policy to the row, and returns their mean reward. */
    double mix(int s, Policy policy) {
      if (model.terminal(s) || policy.onlyAction(s) >= 0) {
        return model.terminal(s) ? 0 : add(s, policy.onlyAction(s), 1);
      }
      double reward = 0;
      for (int a = 0; a < model.actions(s); a++) {
        double chance = policy.probability(s, a);
        reward += chance > 0 ? add(s, a, chance) : 0;
      }
      return reward;
    }

    /** Adds a share of an action to the row, and returns that share of its reward. */
    double add(int s, int a, double share) {
      for (int o = 0, outcomes = model.outcomes(s, a); o < outcomes; o++) {
        int slot = model.slot(s, a, o);
        if (model.successor(s, slot) == Model.END) {
          continue;
        }
        if (placeOfSlot[slot] <= rowStart) {
          if (size == next.length) {
            next = Arrays.copyOf(next, 2 * size);
            probability = Arrays.copyOf(probability, 2 * size);
          }
          next[size] = model.successor(s, slot);
          placeOfSlot[slot] = ++size;
        }
        probability[placeOfSlot[slot] - 1] += share * model.probability(s, a, o);
      }
      return share * model.expectedReward(s, a);
    }

    int endRow() {
      rowStart = size;
      return size;
    }
  }
}
