package gridsweep.solver.dp;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a packed copy of the greedy policy's rows, and each greedy action's lead over the next
 * best. A state's other actions are looked at only once the values have moved enough to use up that
 * lead.
 */
final class SparseRows implements Rows {
  private static final int STRIP = 1024;

  private final Model model;
  private final int[] action;
  private final double[] lead;
  private final double[] reward;
  private final int[][] next;
  private final double[][] chance;
  private final double[] lastRead;

  /** Starts with the actions that are greedy when all values are 0. */
  SparseRows(Model model) {
    this.model = model;
    int states = model.states();
    action = new int[states];
    lead = new double[states];
    reward = new double[states];
    next = new int[model.mostOutcomes()][states];
    chance = new double[model.mostOutcomes()][states];
    lastRead = new double[states];
    Arrays.fill(action, -1);
    for (int s = 0; s < states; s++) {
      choose(s, null);
    }
  }

  /** Tells whether the rows are of similar lengths, since all are padded to the longest. */
  static boolean suit(Model model) {
    return (long) model.mostOutcomes() * model.pairs() <= 8 * model.totalOutcomes();
  }

  @Override
  public long improve(double[] values, double[] into) {
    long lookups = follow(values, into);
    Moves since = Moves.between(lastRead, values);
    double rounding = Residual.of(model, since, model.mostOutcomes()).rounding();
    double used =
        since.span() + 4 * rounding + Advantage.rounding(next.length) * 8 * since.largest();
    System.arraycopy(values, 0, lastRead, 0, values.length);
    IntToDoubleFunction reader = s -> values[s];
    for (int s = 0; s < into.length; s++) {
      lead[s] -= used;
      if (!(lead[s] >= 0)) {
        into[s] = choose(s, reader);
        lookups += (long) model.actions(s) * next.length;
      }
    }
    return lookups;
  }

  @Override
  public long follow(double[] values, double[] into) {
    for (int from = 0; from < into.length; from += STRIP) {
      int to = Math.min(into.length, from + STRIP);
      Arrays.fill(into, from, to, 0);
      for (int o = 0; o < next.length; o++) {
        add(next[o], chance[o], values, into, from, to);
      }
      finish(into, from, to);
    }
    return (long) into.length * next.length;
  }

  private static void add(
      int[] states, double[] chances, double[] values, double[] sums, int from, int to) {
    for (int s = from; s < to; s++) {
      sums[s] += chances[s] * values[states[s]];
    }
  }

  private void finish(double[] sums, int from, int to) {
    double gamma = model.gamma();
    for (int s = from; s < to; s++) {
      sums[s] = reward[s] + gamma * sums[s];
    }
  }

  private double choose(int s, @Nullable IntToDoubleFunction values) {
    double best = Double.NEGATIVE_INFINITY;
    double second = Double.NEGATIVE_INFINITY;
    int chosen = 0;
    for (int a = 0; a < model.actions(s); a++) {
      double q = values == null ? model.expectedReward(s, a) : Bellman.q(model, values, s, a);
      chosen = q > best ? a : chosen;
      second = Math.max(second, Math.min(best, q));
      best = Math.max(best, q);
    }
    lead[s] = best - second;
    if (chosen != action[s]) {
      pack(s, chosen);
    }
    return best;
  }

  private void pack(int s, int a) {
    action[s] = a;
    reward[s] = model.expectedReward(s, a);
    int outcomes = model.outcomes(s, a);
    for (int o = 0; o < next.length; o++) {
      next[o][s] = o < outcomes ? model.next(s, a, o) : s;
      chance[o][s] = o < outcomes ? model.probability(s, a, o) : 0;
    }
  }
}
