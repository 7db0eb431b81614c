package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;

/**
 * Computes the advantage q − v, with a bound on its rounding. It sums differences of values, so
 * that the rounding does not grow with the values themselves.
 */
public final class Advantage {
  private final Model model;
  private final double[] values;
  private final double unit;
  private double size;

  /** Takes the largest number of terms that were summed to make one of the model's rows. */
  public Advantage(Model model, double[] values, int terms) {
    this.model = model;
    this.values = values;
    unit = rounding(terms);
  }

  /** Returns the relative error of a sum of products whose probabilities are rounded too. */
  public static double rounding(int terms) {
    return (terms + 3) * 0x1p-52;
  }

  /** Returns q − v. */
  public double of(int state, int action) {
    return sum(state, action, 1);
  }

  /** Returns q − v as if there were no rewards: the expected change of the values. */
  public double drift(int state, int action) {
    return sum(state, action, 0);
  }

  /** Returns a bound on the rounding of the last result. */
  public double error() {
    return unit * size;
  }

  /** Returns the size of the numbers behind the last result. */
  public double scale(int state) {
    return size + Math.abs(values[state]);
  }

  private double sum(int state, int action, double rewardWeight) {
    double gamma = model.gamma();
    double here = values[state];
    double sum = (gamma - 1) * here;
    double total = Math.abs(sum);
    for (int o = model.outcomes(state, action) - 1; o >= 0; o--) {
      int next = model.next(state, action, o);
      double chance = model.probability(state, action, o);
      double reward = rewardWeight * model.reward(state, action, o);
      double step = gamma * ((next == Model.END ? 0 : values[next]) - here);
      sum += chance * (reward + step);
      total += chance * (Math.abs(reward) + Math.abs(step));
    }
    size = total;
    return sum;
  }
}
