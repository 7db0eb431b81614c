package gridsweep.solver.exact.proof;

import gridsweep.solver.Model;
import gridsweep.solver.exact.iteration.Advantage;
import gridsweep.solver.exact.iteration.ChangeRange;
import gridsweep.solver.exact.linear.PolicyEquations;
import java.util.Arrays;

/**
 * Refines and proves the values of a model with one action in each state, from the factors that
 * found them. It serves where a chain takes millions of steps, each of which adds its rounding.
 *
 * <p>The errors of v are the values of the chain that pays each state its advantage, summed here in
 * twice a double's precision. What is left after taking them off is bounded as in {@link
 * WeightedNormProof}, with the expected steps as weights.
 */
final class ChainProof {
  private final Model model;
  private final double[] values;

  /** A sum in two parts, of which the second holds the first's rounding, and its terms' size. */
  private double high;

  private double low;
  private double size;

  private ChainProof(Model model, double[] values) {
    this.model = model;
    this.values = values;
  }

  static Certificate prove(Model model, double[] values, PolicyEquations factors) {
    return new ChainProof(model, values).prove(factors);
  }

  private Certificate prove(PolicyEquations factors) {
    double[] advantage = new double[values.length];
    double[] ones = new double[values.length];
    double largestSize = 0;
    for (int s = 0; s < values.length; s++) {
      if (!model.terminal(s)) {
        advantage[s] = advantage(s);
        ones[s] = 1;
        largestSize = Math.max(largestSize, size);
      }
    }
    double[] errors = factors.values(advantage);
    // Where every step costs much the same, the values count the steps themselves.
    boolean counted = 2 * model.leastCost() > model.largestReward();
    double[] steps = counted ? negated(values) : factors.values(ones);
    Advantage error = new Advantage(model, errors, model.mostOutcomes());
    Advantage weight = new Advantage(model, steps, model.mostOutcomes());
    double unit = Advantage.rounding(4 * model.mostOutcomes());
    double share = 0;
    for (int s = 0; s < values.length; s++) {
      if (!model.terminal(s)) {
        double left = Math.abs(advantage[s] + error.drift(s, 0)) + error.error();
        double rounding = unit * (Math.abs(advantage[s]) + unit * largestSize);
        double decrease = -weight.drift(s, 0) - weight.error();
        share = Math.max(share, decrease > 0 ? (left + rounding) / decrease : Double.NaN);
      }
    }
    double[] better = new double[values.length];
    Arrays.setAll(better, s -> values[s] + errors[s]);
    double bound =
        share * ChangeRange.largestValue(steps) * (1 + 1e-12)
            + Math.ulp(ChangeRange.largestValue(better));
    return Double.isFinite(bound) ? new Certificate(better, bound, null) : Certificate.none(values);
  }

  private static double[] negated(double[] values) {
    double[] negated = new double[values.length];
    Arrays.setAll(negated, s -> Math.max(0, -values[s]));
    return negated;
  }

  private double advantage(int s) {
    double gamma = model.gamma();
    double here = values[s];
    double mean = model.expectedReward(s, 0);
    high = mean;
    low = 0;
    size = Math.abs(mean);
    if (gamma < 1) {
      add(gamma, here);
      add(-1, here);
    }
    for (int o = 0, outcomes = model.outcomes(s, 0); o < outcomes; o++) {
      int next = model.next(s, 0, o);
      double there = next == Model.END ? 0 : values[next];
      double chance = model.probability(s, 0, o);
      double weight = gamma * chance;
      double step = there - here;
      add(weight, step);
      low += Math.fma(gamma, chance, -weight) * step + weight * lost(there, -here, step);
      // The mean reward is rounded, unless all outcomes pay the same.
      if (model.reward(s, 0, o) != mean) {
        add(chance, model.reward(s, 0, o));
        add(chance, -mean);
      }
    }
    return high + low;
  }

  private void add(double x, double y) {
    double product = x * y;
    double sum = high + product;
    low += Math.fma(x, y, -product) + lost(high, product, sum);
    high = sum;
    size += Math.abs(product);
  }

  /** Returns exactly what rounding took from a sum (Knuth's two-sum). */
  private static double lost(double x, double y, double sum) {
    double part = sum - x;
    return (x - (sum - part)) + (y - part);
  }
}
