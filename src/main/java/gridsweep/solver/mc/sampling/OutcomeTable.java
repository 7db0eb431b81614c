package gridsweep.solver.mc.sampling;

import gridsweep.solver.Model;
import java.util.Arrays;

/**
 * A small model's outcomes, four places to a pair. A draw then needs no loop and no branch on
 * chance, which the processor would often mispredict.
 */
final class OutcomeTable {
  private static final int WIDTH = 4;
  private static final int MOST_PAIRS = 1 << 16;

  private final double[] upTo;
  private final int[] next;
  private final double[] reward;

  OutcomeTable(Model model) {
    upTo = new double[WIDTH * model.pairs()];
    next = new int[upTo.length];
    reward = new double[upTo.length];
    Arrays.fill(upTo, Double.POSITIVE_INFINITY);
    for (int s = 0; s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        addPair(model, s, a);
      }
    }
  }

  static boolean fits(Model model) {
    return model.mostOutcomes() <= WIDTH
        && model.pairs() <= MOST_PAIRS
        && model.randomRewards().isEmpty();
  }

  private void addPair(Model model, int s, int a) {
    double sum = 0;
    for (int o = 0, at = WIDTH * model.pair(s, a); o < model.outcomes(s, a); o++, at++) {
      next[at] = model.next(s, a, o);
      reward[at] = model.reward(s, a, o);
      sum += model.probability(s, a, o);
      if (o + 1 < model.outcomes(s, a)) {
        upTo[at] = sum;
      }
    }
  }

  /** Returns the place of the outcome that a uniform number from 0 to 1 picks. */
  int draw(int pair, double roll) {
    int at = WIDTH * pair;
    return at + passes(roll, upTo[at]) + passes(roll, upTo[at + 1]) + passes(roll, upTo[at + 2]);
  }

  /** Returns 1 if the roll is at least the threshold and otherwise 0, from the sign bit. */
  private static int passes(double roll, double threshold) {
    return (int) (~Double.doubleToRawLongBits(roll - threshold) >>> 63);
  }

  int next(int place) {
    return next[place];
  }

  double reward(int place) {
    return reward[place];
  }
}
