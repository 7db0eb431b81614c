package gridsweep.solver.dp;

import java.util.Optional;

/**
 * A way to bring values closer to the optimal ones. Nothing rests on its being right: a {@link
 * Certificate} judges what it returns.
 */
interface Approximator {
  /** How a stage ended. */
  enum Stage {
    /** The residual should now be within the target. */
    SETTLED,
    /** The stage's budget is spent; the next gets a larger one. */
    PAUSED,
    /** Going on would take too long. */
    GAVE_UP
  }

  /** Works for a bounded time towards a Bellman residual of at most {@code target}. */
  Stage advance(double target);

  /** Returns the current values, by state. The next stage may overwrite them. */
  double[] values();

  /** Returns the residual of {@link #values}, if the last stage measured it. */
  default Optional<Residual> residual(int terms) {
    return Optional.empty();
  }

  String name();
}
