package gridsweep.solver.modelbased;

import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.tables.QTable;
import java.util.Arrays;

/**
 * Count-based exploration: Q-learning on a reward of 1/n for the nth try of an action. Its greedy
 * policy heads for what has been tried least, even far away, where random moves would never get.
 */
final class Novelty {
  private static final double GAMMA = 0.99;
  private static final double ALPHA = 0.3;

  private final QTable q;
  private final double[] values;

  /** Keeps its values, one for each pair of a table, in the given array. */
  Novelty(QTable q, double[] values) {
    this.q = q;
    this.values = values;
    Arrays.fill(values, 1 / (1 - GAMMA)); // as if every move for ever would be a first try
  }

  void update(int state, int action, long tries, int next) {
    double ahead = 0;
    for (int a = 0; a < q.actions(next); a++) {
      double value = values[q.pair(next, a)];
      ahead = value > ahead ? value : ahead;
    }
    int pair = q.pair(state, action);
    values[pair] += ALPHA * (1.0 / (tries + 1) + GAMMA * ahead - values[pair]);
  }

  /** Returns the most promising action. The search starts anywhere, so that ties fall at random. */
  int argmax(int state, Dice dice) {
    int first = q.pair(state, 0);
    int best = dice.nextInt(q.actions(state));
    for (int action = 0; action < q.actions(state); action++) {
      best = values[first + action] > values[first + best] ? action : best;
    }
    return best;
  }
}
