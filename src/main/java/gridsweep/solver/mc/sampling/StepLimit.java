package gridsweep.solver.mc.sampling;

import gridsweep.solver.mc.Settings;
import gridsweep.solver.mc.Simulator;

/**
 * Where episodes are cut.
 *
 * @param moves the length of a cut episode
 * @param horizon the moves after which the discount has made the rest of a return negligible
 */
public record StepLimit(int moves, long horizon) {
  /** A tail that is discounted this much does not matter. */
  public static final double NEGLIGIBLE = 1e-6;

  private static final int SHORTEST = 1_000;
  private static final int LONG_WALK = 100_000;
  private static final int LONGEST = 1_000_000;

  /** Long enough to cross the world, and then to let the discount run out. */
  public static StepLimit forPrediction(Simulator simulator, Settings settings) {
    long horizon = horizon(simulator.gamma());
    long enough = horizon + Math.max(horizon, Math.max(SHORTEST, simulator.states()));
    return new StepLimit(settings.maxSteps().orElse((int) Math.min(LONGEST, enough)), horizon);
  }

  /**
   * Long enough to wander to a goal; a poor policy's endless loops are not worth more. A method
   * that learns at every move works its way out of a loop, so its first long walk is not cut.
   */
  public static StepLimit forControl(
      Simulator simulator, Settings settings, boolean learnsEveryMove) {
    int least = learnsEveryMove && simulator.canEnd() ? LONG_WALK : SHORTEST;
    long enough = Math.max(least, 20L * simulator.states());
    return new StepLimit(
        settings.maxSteps().orElse((int) Math.min(LONGEST, enough)), horizon(simulator.gamma()));
  }

  private static long horizon(double gamma) {
    if (!(gamma >= 0 && gamma <= 1)) {
      throw new IllegalArgumentException("The discount must be from 0 to 1, not " + gamma + ".");
    }
    double moves = gamma == 1 ? Integer.MAX_VALUE : Math.log(NEGLIGIBLE) / Math.log(gamma);
    return (long) Math.min(Integer.MAX_VALUE, Math.max(1, Math.ceil(moves)));
  }

  /** Tells whether the limit leaves room for visits that a cut cannot affect. */
  public boolean safe() {
    return moves >= 2 * horizon;
  }

  /**
   * Returns how many of an episode's first moves count as visits. It is the same whether or not the
   * episode is then cut, since choosing visits by what came after them would be a bias.
   */
  public int counted() {
    return safe() ? (int) (moves - horizon) : moves;
  }
}
