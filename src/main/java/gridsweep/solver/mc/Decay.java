package gridsweep.solver.mc;

/**
 * A schedule for ε or α, such as {@code (k, n) -> 1.0 / k}. Results are kept from 0 to 1. An
 * exception or NaN ends the run: see {@link Sampler#throwIfFailed}.
 */
@FunctionalInterface
public interface Decay {
  /**
   * Returns the value to use now.
   *
   * @param episode the number of the episode under way, from 1
   * @param update for α, the number of this update of the state or pair, from 1; for ε, the episode
   */
  double at(long episode, long update);
}
