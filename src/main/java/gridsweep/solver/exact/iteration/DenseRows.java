package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** For states that all have the same successors: each distinct row is summed once a sweep. */
public final class DenseRows implements PackedRows {
  private static final int GROUP = 4;

  private final Model model;
  private final int[] successors;
  private final double[][] columns;
  private final boolean[] copied;
  private final int[] rowOfPair;
  private final double[] rewardOfPair;
  private final double[] ahead;
  private final int[] greedyPair;
  private boolean backwards;

  /** Takes over the columns of an earlier model, if its rows are the same. */
  public DenseRows(Model model, @Nullable DenseRows earlier) {
    this.model = model;
    successors = new int[(model.successors(0) + GROUP - 1) / GROUP * GROUP];
    for (int slot = 0; slot < model.successors(0); slot++) {
      successors[slot] = model.successor(0, slot);
    }
    if (earlier != null
        && earlier.successors.length == successors.length
        && model.hasRowsOf(earlier.model)) {
      columns = earlier.columns;
      copied = earlier.copied;
    } else {
      columns = new double[successors.length][model.rows()];
      copied = new boolean[model.rows()];
    }
    rowOfPair = new int[model.pairs()];
    rewardOfPair = new double[model.pairs()];
    ahead = new double[model.rows()];
    greedyPair = new int[model.states()];
    for (int s = 0; s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        int row = model.row(s, a);
        rowOfPair[model.pair(s, a)] = row;
        rewardOfPair[model.pair(s, a)] = model.expectedReward(s, a);
        if (!copied[row]) {
          copied[row] = true;
          copy(s, a, row);
        }
      }
    }
  }

  /** Tells whether a full table of the distinct rows is no larger than the outcomes warrant. */
  public static boolean suit(Model model) {
    return model.sharesSuccessors()
        && (long) model.rows() * model.successors(0) <= 2 * model.totalOutcomes();
  }

  @Override
  public SweepResult improve(double[] values, double[] into) {
    sumRows(values);
    for (int s = 0; s < into.length; s++) {
      greedyPair[s] = bestPair(s);
    }
    return write(values, into);
  }

  @Override
  public SweepResult follow(double[] values, double[] into) {
    sumRows(values);
    return write(values, into);
  }

  /** Returns q by pair. */
  public double[] actionValues(double[] values) {
    sumRows(values);
    double[] q = new double[rowOfPair.length];
    Arrays.setAll(q, this::q);
    return q;
  }

  private void sumRows(double[] values) {
    Arrays.fill(ahead, 0);
    for (int slot = 0; slot < successors.length; slot += GROUP) {
      addGroup(backwards ? successors.length - GROUP - slot : slot, values);
    }
    // The next sweep begins with the columns that are still in the cache.
    backwards = !backwards;
  }

  private int bestPair(int s) {
    int best = model.pair(s, 0);
    double most = q(best);
    for (int pair = best + 1, end = best + model.actions(s); pair < end; pair++) {
      double q = q(pair);
      if (q > most) {
        best = pair;
        most = q;
      }
    }
    return best;
  }

  private double q(int pair) {
    return rewardOfPair[pair] + model.gamma() * ahead[rowOfPair[pair]];
  }

  private SweepResult write(double[] values, double[] into) {
    for (int s = 0; s < into.length; s++) {
      into[s] = q(greedyPair[s]);
    }
    return new SweepResult(
        ChangeRange.between(values, into), (long) ahead.length * successors.length);
  }

  /** A loop down the columns, which the compiler turns into vector instructions. */
  private void addGroup(int slot, double[] values) {
    double[] sums = ahead;
    double[] a = columns[slot];
    double[] b = columns[slot + 1];
    double[] c = columns[slot + 2];
    double[] d = columns[slot + 3];
    double va = value(values, slot);
    double vb = value(values, slot + 1);
    double vc = value(values, slot + 2);
    double vd = value(values, slot + 3);
    for (int row = 0; row < sums.length; row++) {
      sums[row] += (a[row] * va + b[row] * vb) + (c[row] * vc + d[row] * vd);
    }
  }

  private double value(double[] values, int slot) {
    return successors[slot] == Model.END ? 0 : values[successors[slot]];
  }

  private void copy(int s, int a, int row) {
    for (int o = 0, count = model.outcomes(s, a); o < count; o++) {
      columns[model.slot(s, a, o)][row] += model.probability(s, a, o);
    }
  }
}
