package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.util.Arrays;
import java.util.Optional;

/** Answers for tiny models that share no code with the solver: every policy, by dense algebra. */
final class BruteForce {
  private BruteForce() {}

  /** Returns the best values of all deterministic policies, or nothing if any has no values. */
  static Optional<double[]> optimal(Model model) {
    int[] actions = new int[model.states()];
    double[] best = new double[actions.length];
    Arrays.fill(best, Double.NEGATIVE_INFINITY);
    for (int carry = 0; carry < actions.length; ) {
      Optional<double[]> values = values(model, Policy.deterministic(model, actions));
      if (values.isEmpty()) {
        return values;
      }
      Arrays.setAll(best, s -> Math.max(best[s], values.get()[s]));
      for (carry = 0; carry < actions.length && ++actions[carry] >= model.actions(carry); carry++) {
        actions[carry] = 0;
      }
    }
    return Optional.of(best);
  }

  static Optional<double[]> values(Model model, Policy policy) {
    int n = model.states();
    double[][] p = new double[n + 1][n + 1];
    double[] r = new double[n + 1];
    boolean[] pays = new boolean[n + 1];
    for (int s = 0; s <= n; s++) {
      p[s][n] = s == n || model.terminal(s) ? 1 : 0;
      for (int a = 0; s < n && a < model.actions(s); a++) {
        for (int o = 0; o < model.outcomes(s, a); o++) {
          double chance = policy.probability(s, a) * model.probability(s, a, o);
          p[s][Math.floorMod(model.next(s, a, o), n + 1)] += chance;
          r[s] += chance * model.reward(s, a, o);
          pays[s] |= chance > 0 && model.reward(s, a, o) != 0;
        }
      }
    }
    boolean[] closed = new boolean[n + 1];
    boolean[] lost = new boolean[n + 1];
    double[][] limit = limit(p);
    for (int s = 0; s <= n && model.gamma() == 1; s++) {
      closed[s] = limit[s][s] > 0;
      if (closed[s] && pays[s]) {
        double gain = 0;
        for (int t = 0; t <= n; t++) {
          gain += limit[s][t] * r[t];
          lost[t] |= limit[t][s] > 0;
        }
        if (gain > -1e-11) {
          return Optional.empty();
        }
      }
    }
    double[] values = solve(p, r, closed, model.gamma());
    double[] answer = new double[n];
    Arrays.setAll(answer, s -> lost[s] ? Double.NEGATIVE_INFINITY : values[s]);
    return Optional.of(answer);
  }

  /** Returns where the lazy chain is after 2^40 steps. */
  private static double[][] limit(double[][] p) {
    int n = p.length;
    double[][] power = new double[n][n];
    for (int i = 0; i < n; i++) {
      power[i] = p[i].clone();
      power[i][i] += 1;
    }
    for (int round = 0; round < 40; round++) {
      double[][] square = new double[n][n];
      for (int i = 0; i < n; i++) {
        double sum = 0;
        for (int k = 0; k < n; k++) {
          for (int j = 0; j < n && power[i][k] > 0; j++) {
            square[i][j] += power[i][k] * power[k][j];
            sum += power[i][k] * power[k][j];
          }
        }
        for (int j = 0; j < n; j++) {
          square[i][j] /= sum;
        }
      }
      power = square;
    }
    return power;
  }

  /** Solves (I − γP)v = r with v = 0 on closed classes, by Gauss–Jordan. */
  private static double[] solve(double[][] p, double[] r, boolean[] closed, double gamma) {
    int n = r.length;
    double[][] m = new double[n][n + 1];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n && !closed[i]; j++) {
        m[i][j] = -gamma * p[i][j];
      }
      m[i][i] += 1;
      m[i][n] = closed[i] ? 0 : r[i];
    }
    for (int k = 0; k < n; k++) {
      for (int i = 0; i < n; i++) {
        double factor = i == k ? 0 : m[i][k] / m[k][k];
        for (int j = 0; j <= n; j++) {
          m[i][j] -= factor * m[k][j];
        }
      }
    }
    double[] values = new double[n];
    Arrays.setAll(values, i -> m[i][n] / m[i][i]);
    return values;
  }
}
