package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import java.util.Arrays;

/**
 * One action of each state, in rows of equal length, so that a backup has no branch to mispredict.
 * Any chance of staying put is divided out.
 */
final class PolicyRows {
  private final Model model;
  private final int width;
  private final int[] action;
  private final double[] reward;
  private final int[] next;
  private final double[] weight;

  PolicyRows(Model model) {
    this.model = model;
    width = model.mostOutcomes() + model.mostOutcomes() % 2;
    action = new int[model.states()];
    reward = new double[model.states()];
    next = new int[width * model.states()];
    weight = new double[next.length];
    Arrays.fill(action, -1);
  }

  /** Tells whether reading the padded rows costs much less than reading all actions. */
  static boolean suit(Model model) {
    long padded = (long) model.mostOutcomes() * model.nonTerminalStates();
    return model.pairs() == model.nonTerminalStates()
        ? padded <= 2 * model.totalOutcomes()
        : 2 * padded <= model.totalOutcomes();
  }

  void choose(int s, int a) {
    if (action[s] == a) {
      return;
    }
    action[s] = a;
    int outcomes = model.outcomes(s, a);
    double leaving = leaving(model, s, a);
    reward[s] = model.expectedReward(s, a) / leaving;
    for (int o = 0; o < width; o++) {
      int target = o < outcomes ? model.next(s, a, o) : s;
      boolean moves = target != s && target != Model.END;
      next[s * width + o] = moves ? target : s;
      weight[s * width + o] = moves ? model.gamma() * model.probability(s, a, o) / leaving : 0;
    }
  }

  double backUp(double[] values, int s) {
    double sum = reward[s];
    int j = s * width;
    int end = j + width;
    do {
      sum += weight[j] * values[next[j]] + weight[j + 1] * values[next[j + 1]];
      j += 2;
    } while (j != end);
    return sum;
  }

  /** Returns the chance of not staying put, to which discounting adds 1 − γ. */
  static double leaving(Model model, int s, int a) {
    double leaving = 1 - model.gamma();
    for (int o = 0; o < model.outcomes(s, a); o++) {
      leaving += model.next(s, a, o) == s ? 0 : model.gamma() * model.probability(s, a, o);
    }
    return leaving;
  }
}
