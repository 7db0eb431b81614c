package gridsweep.solver;

import java.util.random.RandomGenerator;

/**
 * Rewards with more possible values than a model's outcomes could list. The model then holds each
 * action's mean reward, which is all that dynamic programming needs, and sampling draws from here.
 */
public interface RandomRewards {
  /** Draws the reward of a move that led to {@code next}. */
  double draw(int state, int action, int next, RandomGenerator random);

  /** Returns the mean of what {@link #draw} gives. */
  double mean(int state, int action, int next);

  /** Returns the variance of what {@link #draw} gives. */
  double variance(int state, int action, int next);

  /** Returns a number that no reward is below. */
  double lowest();

  /** Returns a number that no reward is above. */
  double highest();
}
