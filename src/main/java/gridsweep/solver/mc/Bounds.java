package gridsweep.solver.mc;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.dp.Solution;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/**
 * What is known about returns before any is seen.
 *
 * @param lowest no return is lower; may be minus infinity
 * @param highest no return is higher; may be infinity
 * @param surprise on a side with no bound, how much one rare move can change the expected return;
 *     NaN if that is unknown
 */
public record Bounds(double lowest, double highest, double surprise) {
  /** Nothing is known. */
  public static final Bounds UNKNOWN =
      new Bounds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NaN);

  /** A model with more outcomes is not evaluated, which would delay the first episode. */
  private static final long MOST_OUTCOMES = 200_000;

  /** Returns the distance between the lowest and the highest return. */
  public double width() {
    return highest - lowest;
  }

  /** Returns how far below (side −1) or above (+1) a mean an episode not yet seen may lie. */
  public double reach(double mean, int side) {
    double room = side < 0 ? mean - lowest : highest - mean;
    if (Double.isFinite(room)) {
      return room;
    }
    // One rare move can end the episode, and with it every reward still to come.
    double ending = side * mean < 0 ? Math.abs(mean) : 0;
    return Math.max(ending, Double.isNaN(surprise) ? Math.max(1, Math.abs(mean)) : surprise);
  }

  /**
   * Allows for a rare move into a long run of rewards. At γ = 1 the rewards alone set no limit to
   * that, so the spread of the policy's values is added to that of the rewards.
   */
  Bounds under(Model model, Policy policy) {
    return Double.isFinite(width())
        ? this
        : new Bounds(lowest, highest, surprise + spreadOfValues(model, policy));
  }

  private static double spreadOfValues(Model model, Policy policy) {
    if (model.totalOutcomes() > MOST_OUTCOMES) {
      return model.states() * model.largestReward(); // a walk through every state
    }
    try {
      Solution values = DynamicProgramming.evaluate(model, policy);
      if (Double.isInfinite(Prospects.meanOverStarts(model, values::value))) {
        return Double.POSITIVE_INFINITY;
      }
      DoubleSummaryStatistics finite =
          Arrays.stream(values.values()).filter(Double::isFinite).summaryStatistics();
      return Math.max(0, finite.getMax()) - Math.min(0, finite.getMin());
    } catch (NoAnswerException e) {
      return Double.POSITIVE_INFINITY;
    }
  }
}
