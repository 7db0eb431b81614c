package gridsweep.solver.exact.iteration;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a packed copy of the greedy policy's rows, and for each state an upper bound on the q of
 * its other actions. They are looked at only when that bound has risen above the greedy action's q.
 */
final class SparseRows implements PackedRows {
  private static final int STRIP = 1024;
  private static final int PARALLEL_FROM = 20_000;

  private final Model model;
  private final int[] action;
  private final double[] runnerUp;
  private final double[] reward;
  private final int[][] next;
  private final double[][] chance;
  private final double[] lastRead;

  private interface Improvement {
    long lookups(int from, int to);
  }

  /** Starts with the actions that are greedy when all values are 0. */
  SparseRows(Model model) {
    this.model = model;
    int states = model.states();
    action = new int[states];
    runnerUp = new double[states];
    reward = new double[states];
    next = new int[model.mostOutcomes()][states];
    chance = new double[model.mostOutcomes()][states];
    lastRead = new double[states];
    Arrays.fill(action, -1);
    strips()
        .forEach(
            strip -> {
              for (int s = strip * STRIP; s < end(strip); s++) {
                choose(s, null);
              }
            });
  }

  /** Tells whether the rows are of similar lengths, since all are padded to the longest. */
  static boolean suit(Model model) {
    return (long) model.mostOutcomes() * model.pairs() <= 8 * model.totalOutcomes();
  }

  @Override
  public SweepResult improve(double[] values, double[] into) {
    ChangeRange since = ChangeRange.between(lastRead, values);
    double size = model.largestReward() + 2 * since.largestValue() + since.largest();
    double rise = model.gamma() * since.highest() + 4 * Advantage.rounding(next.length) * size;
    System.arraycopy(values, 0, lastRead, 0, values.length);

    return sweep(values, into, (from, to) -> recheck(values, into, from, to, rise));
  }

  @Override
  public SweepResult follow(double[] values, double[] into) {
    return sweep(values, into, (from, to) -> 0);
  }

  private SweepResult sweep(double[] values, double[] into, Improvement improvement) {
    return strips()
        .mapToObj(
            strip -> {
              int from = strip * STRIP;
              int to = end(strip);
              long lookups = follow(values, into, from, to) + improvement.lookups(from, to);
              return new SweepResult(ChangeRange.between(values, into, from, to), lookups);
            })
        .reduce(SweepResult::and)
        .orElseThrow();
  }

  /** Strips write apart and read only old values, so the number of cores changes nothing. */
  private IntStream strips() {
    IntStream strips = IntStream.range(0, (model.states() + STRIP - 1) / STRIP);
    return model.states() < PARALLEL_FROM ? strips : strips.parallel();
  }

  private int end(int strip) {
    return Math.min(model.states(), (strip + 1) * STRIP);
  }

  private long follow(double[] values, double[] into, int from, int to) {
    Arrays.fill(into, from, to, 0);
    for (int o = 0; o < next.length; o++) {
      add(next[o], chance[o], values, into, from, to);
    }
    finish(into, from, to);
    return (long) (to - from) * next.length;
  }

  private long recheck(double[] values, double[] into, int from, int to, double rise) {
    long lookups = 0;
    for (int s = from; s < to; s++) {
      runnerUp[s] += rise;
      if (!(into[s] >= runnerUp[s])) {
        into[s] = choose(s, values);
        lookups += (long) model.actions(s) * next.length;
      }
    }
    return lookups;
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

  private double choose(int s, double @Nullable [] values) {
    double best = Double.NEGATIVE_INFINITY;
    double second = Double.NEGATIVE_INFINITY;
    int chosen = 0;
    for (int a = 0; a < model.actions(s); a++) {
      double q = values == null ? model.expectedReward(s, a) : Bellman.q(model, values, s, a);
      chosen = q > best ? a : chosen;
      second = Math.max(second, Math.min(best, q));
      best = Math.max(best, q);
    }
    runnerUp[s] = second;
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
