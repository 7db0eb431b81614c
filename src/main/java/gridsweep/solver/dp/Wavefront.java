package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.Arrays;

/**
 * In-place value iteration that works only where values are moving.
 *
 * <p>States go in order of distance from the rewards, from a pessimistic start. A block of states
 * sleeps until a block that it reads has moved by more than the threshold. Sweeps cover a window
 * that begins at the first block awake, since work further out would have to be done again.
 */
final class Wavefront {
  private static final int BLOCK = 1 << Ranking.BLOCK_BITS;
  private static final int WINDOW = 25;

  private final Effort effort;
  private final Ranking ranking;
  private final Stencils stencils;
  private final boolean[] awake;
  private final double[] unreported;
  private final double lookupsPerBackup;
  private final double[] before = new double[BLOCK];
  private boolean relative;
  private int window;
  private int head;
  private int furthestHead;
  private long redone;
  private double lastThreshold = Double.POSITIVE_INFINITY;

  Wavefront(Model model, Effort effort) {
    this.effort = effort;
    Pessimism start = new Pessimism(model);
    ranking = new Ranking(model, start);
    stencils = new Stencils(model, ranking);
    int count = ranking.state.length;
    Arrays.fill(stencils.values, 0, count, start.value());
    awake = new boolean[ranking.blocks()];
    unreported = new double[awake.length];
    window = (int) (WINDOW * Math.sqrt(count) / BLOCK) + 1;
    lookupsPerBackup = (double) model.totalOutcomes() / Math.max(1, count);
  }

  /** From now on, measures each change as a share of the value. */
  void measureRelatively() {
    relative = true;
  }

  /** Sweeps until every block sleeps, and tells whether the budget of backups was enough. */
  boolean run(double threshold, long budget) {
    if (threshold < lastThreshold) {
      wakeAll();
    }
    lastThreshold = threshold;
    for (long spent = 0; spent < budget; ) {
      while (head < awake.length && !awake[head]) {
        head++;
      }
      if (head == awake.length) {
        return true;
      }
      long backups = sweep(head, Math.min(awake.length, head + window), threshold);
      effort.spend(backups, (long) (backups * lookupsPerBackup), 0);
      spent += backups;
      if (redone > 2L * awake.length) {
        widen();
      }
    }
    widen();
    return false;
  }

  /** Backs up every state, so many times over. */
  void sweepAll(int times) {
    int count = ranking.state.length;
    for (int i = 0; i < times; i++) {
      stencils.backUp(0, count);
      effort.spend(count, (long) (count * lookupsPerBackup), 0);
    }
    wakeAll();
  }

  double[] values() {
    double[] values = new double[ranking.rank.length];
    for (int s = 0; s < values.length; s++) {
      values[s] = stencils.values[ranking.rank[s]];
    }
    return values;
  }

  void load(double[] values) {
    for (int i = 0; i < ranking.state.length; i++) {
      stencils.values[i] = values[ranking.state[i]];
    }
    wakeAll();
  }

  /** When value flows against the order, a narrow window only does the same work again. */
  private void widen() {
    window = Math.min(awake.length, 4 * window);
    redone = 0;
  }

  private void wakeAll() {
    furthestHead = 0;
    Arrays.fill(awake, true);
    head = 0;
  }

  private long sweep(int from, int to, double threshold) {
    furthestHead = Math.max(furthestHead, from);
    long backups = 0;
    for (int block = from; block < to; block++) {
      if (awake[block]) {
        redone += block < furthestHead ? 1 : 0;
        backups += visit(block, threshold);
      }
    }
    return backups;
  }

  private int visit(int block, double threshold) {
    int from = block * BLOCK;
    int to = Math.min(from + BLOCK, ranking.state.length);
    awake[block] = false;
    unreported[block] += relative ? backUpRelatively(from, to) : stencils.backUp(from, to);
    if (unreported[block] > threshold) {
      unreported[block] = 0;
      for (int i = ranking.firstReader[block]; i < ranking.firstReader[block + 1]; i++) {
        awake[ranking.reader(i)] = true;
        head = Math.min(head, ranking.reader(i));
      }
    }
    return to - from;
  }

  private double backUpRelatively(int from, int to) {
    double[] values = stencils.values;
    System.arraycopy(values, from, before, 0, to - from);
    stencils.backUp(from, to);
    double largest = 0;
    for (int i = from; i < to; i++) {
      if (Math.abs(values[i]) < FlatValues.NOISE) {
        values[i] = 0; // arithmetic on the very smallest doubles is slow
      }
      double share =
          Math.abs(values[i] - before[i - from]) / (Math.abs(values[i]) + FlatValues.NOISE);
      largest = share > largest ? share : largest;
    }
    return largest;
  }
}
