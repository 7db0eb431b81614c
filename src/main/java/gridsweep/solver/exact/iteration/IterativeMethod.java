package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import java.util.Optional;

/**
 * A method that brings values closer to the optimal ones. It is not trusted: a proof checks its
 * values.
 */
public interface IterativeMethod {
  /** How a call of {@link #advance} ended. */
  enum StopReason {
    /** The residual should now be within the target. */
    SETTLED,
    /** The budget for this call is spent; the next gets a larger one. */
    PAUSED,
    /** Going on would take too long. */
    GAVE_UP
  }

  /** Returns the first Bellman residual to aim for, given the error that is wanted. */
  static double firstTarget(Model model, double error) {
    return error * (model.gamma() < 1 ? 1 - model.gamma() : 1e-3);
  }

  /** Works for a bounded time towards a Bellman residual of at most {@code target}. */
  StopReason advance(double target);

  /** Returns the current values, by state. Advancing may overwrite them. */
  double[] values();

  /** Returns the residual of {@link #values}, if the method has measured it anyway. */
  default Optional<Residual> residual(int terms) {
    return Optional.empty();
  }

  /** Returns the most steps that an episode can take, if the method has found that out anyway. */
  default double horizon() {
    return Double.POSITIVE_INFINITY;
  }

  /** Returns the actions that may be best, if the method has listed them anyway. */
  default Optional<Shortlists> shortlists() {
    return Optional.empty();
  }

  long sweeps();

  String name();
}
