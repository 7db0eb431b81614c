package gridsweep.solver.exact.proof;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.exact.iteration.WorkMeter;
import java.util.Optional;

/**
 * A height h for each state at γ = 1, such that every action costs something once the expected rise
 * in h is added to its reward (Ng, Harada and Russell's shaping). Shaping changes no loop's mean
 * reward, so every loop loses. The shaped model's values are v − h, with the same residual.
 *
 * @param leastCost the least that any shaped action costs
 */
@SuppressWarnings("ArrayRecordComponent")
public record Potential(double[] heights, double leastCost) {
  private static final int MOST_SWEEPS = 40;

  /** As a share of the largest reward. Loops that lose less than this in a step need a search. */
  private static final double BONUS = 0.02;

  /**
   * Up to this many times the largest reward, heights round by far less than a tenth of a bonus.
   */
  private static final double HIGHEST = 1e3;

  /**
   * Sweeps the model in which each step pays a bonus and any state may stop. Every action then
   * costs that bonus, less the last sweep's largest rise. Gives up if the rises do not die down.
   */
  public static Optional<Potential> find(Model model, WorkMeter meter) {
    double bonus = BONUS * model.largestReward();
    double[] heights = new double[model.states()];
    double before = Double.POSITIVE_INFINITY;
    for (int sweep = 0; sweep < MOST_SWEEPS && bonus > Double.MIN_NORMAL; sweep++) {
      double largest = 0;
      double total = 0;
      for (int s = 0; s < heights.length; s++) {
        double height = model.terminal(s) ? 0 : Bellman.maxQ(model, heights, s) + bonus;
        if (!(height < HIGHEST * model.largestReward())) {
          return Optional.empty();
        }
        height = Math.max(height, heights[s]);
        largest = Math.max(largest, height - heights[s]);
        total += height - heights[s];
        heights[s] = height;
      }
      meter.add(model.nonTerminalStates(), model.totalOutcomes());
      if (largest < 0.7 * bonus) {
        return Optional.of(new Potential(heights, 0.9 * bonus - largest));
      }
      if (total >= before) {
        break;
      }
      before = total;
    }
    return Optional.empty();
  }
}
