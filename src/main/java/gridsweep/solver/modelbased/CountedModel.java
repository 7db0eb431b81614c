package gridsweep.solver.modelbased;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.StateNames;
import gridsweep.solver.mc.tables.QTable;
import java.util.Arrays;

/** What followed each state and action so far: the maximum-likelihood model of the episodes. */
final class CountedModel {
  private final QTable q;
  private final long[] tries;
  private final double[] meanRewards;

  /** For each pair, the next states seen in ascending order, and how often each came. */
  private final int[][] successors;

  private final long[][] counts;

  private long outcomes;
  private long moves;

  /** Starts with no counts for the pairs of a table. */
  CountedModel(QTable q) {
    this.q = q;
    tries = new long[q.size()];
    meanRewards = new double[q.size()];
    successors = new int[q.size()][];
    counts = new long[q.size()][];
    Arrays.fill(successors, new int[0]);
    Arrays.fill(counts, new long[0]);
  }

  void copyFrom(CountedModel other) {
    System.arraycopy(other.tries, 0, tries, 0, tries.length);
    System.arraycopy(other.meanRewards, 0, meanRewards, 0, tries.length);
    System.arraycopy(other.successors, 0, successors, 0, tries.length); // replaced, never changed
    Arrays.setAll(counts, pair -> tries[pair] == 0 ? counts[pair] : other.counts[pair].clone());
    outcomes = other.outcomes;
    moves = other.moves;
  }

  void add(int state, int action, double reward, int next) {
    int pair = q.pair(state, action);
    meanRewards[pair] += (reward - meanRewards[pair]) / (double) ++tries[pair];
    moves++;
    int i = Arrays.binarySearch(successors[pair], next);
    if (i < 0) {
      i = -i - 1;
      insert(pair, i, next);
    }
    counts[pair][i]++;
  }

  private void insert(int pair, int at, int next) {
    int size = successors[pair].length;
    successors[pair] = Arrays.copyOf(successors[pair], size + 1);
    counts[pair] = Arrays.copyOf(counts[pair], size + 1);
    System.arraycopy(successors[pair], at, successors[pair], at + 1, size - at);
    System.arraycopy(counts[pair], at, counts[pair], at + 1, size - at);
    successors[pair][at] = next;
    counts[pair][at] = 0;
    outcomes++;
  }

  long outcomes() {
    return outcomes;
  }

  long moves() {
    return moves;
  }

  int leastTried(int state) {
    int least = 0;
    for (int action = 1; action < q.actions(state); action++) {
      least = tries(state, action) < tries(state, least) ? action : least;
    }
    return least;
  }

  long tries(int state, int action) {
    return tries[q.pair(state, action)];
  }

  /** Returns a state's actions that have been tried. {@link #toModel} numbers them from 0. */
  int[] triedActions(int state) {
    int[] tried = new int[q.actions(state)];
    int count = 0;
    for (int action = 0; action < tried.length; action++) {
      if (tries(state, action) > 0) {
        tried[count++] = action;
      }
    }
    return Arrays.copyOf(tried, count);
  }

  /** Returns the model in which each outcome is as likely as it has been frequent. */
  Model toModel(int states, double gamma) {
    ModelBuilder model = new ModelBuilder(states);
    for (int state = 0; state < states; state++) {
      model.state();
      for (int action : triedActions(state)) {
        int pair = q.pair(state, action);
        model.action(Integer.toString(action));
        for (int i = 0; i < counts[pair].length; i++) {
          model.outcome(
              successors[pair][i], (double) counts[pair][i] / tries[pair], meanRewards[pair]);
        }
      }
    }
    return model.build(gamma, StateNames.numbers(states));
  }

  long bytes() {
    return 24L * tries.length + 24 * outcomes;
  }
}
