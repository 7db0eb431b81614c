package gridsweep.feature.variance;

import gridsweep.lab.experiment.Accuracy;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.dp.Sweeper;

/**
 * What it costs to estimate one state to some accuracy: in episodes, and in sweeps of the model.
 *
 * @param deviation the standard deviation of one return
 * @param lookups what synchronous sweeps from zeros read until every state was that accurate
 * @param reached false if the sweeps were given up before that
 */
public record SampleComplexity(double accuracy, double deviation, long lookups, boolean reached) {
  /** A mean lies within this many standard errors of the truth 95% of the time. */
  private static final double Z = 1.959964;

  private static final long MOST_LOOKUPS = 500_000_000;

  static SampleComplexity of(Solution truth, Policy policy, int state, double accuracy) {
    Model model = truth.model();
    Sweeper sweeper =
        Sweeper.start(model, Plan.of(Algorithm.EVALUATION, Order.SYNCHRONOUS).withPolicy(policy));
    while (Accuracy.distance(sweeper, truth) > accuracy
        && !sweeper.finished()
        && sweeper.work().lookups() < MOST_LOOKUPS
        && !Thread.currentThread().isInterrupted()) {
      sweeper.advance(Long.MAX_VALUE, 1);
    }
    return new SampleComplexity(
        accuracy,
        Prospects.deviations(model, policy)[state],
        sweeper.work().lookups(),
        Accuracy.distance(sweeper, truth) <= accuracy);
  }

  /** Returns the first-visit episodes that give the accuracy with 95% confidence. */
  public double episodes() {
    return Math.max(1, Math.ceil(Math.pow(Z * deviation / accuracy, 2)));
  }
}
