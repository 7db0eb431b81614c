package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How {@link DynamicProgramming} works, and when it stops.
 *
 * @param plan a textbook method, or null for the fastest way; an evaluation takes only its order
 * @param tolerance the bound to prove on the largest error of any value
 * @param sweeps if present, the answer is the textbook's table after this many sweeps from zeros
 * @param progress called on the solving thread, many times a second
 */
public record Options(
    @Nullable Plan plan, double tolerance, OptionalLong sweeps, Consumer<Progress> progress) {
  /** The fastest way to an error of at most 1e-6. */
  public static final Options DEFAULT = new Options(null, 1e-6, OptionalLong.empty(), p -> {});

  /** Checks the settings. */
  public Options {
    if (!(tolerance > 0 && Double.isFinite(tolerance))) {
      throw new IllegalArgumentException("the tolerance must be above 0, not " + tolerance);
    }
    if (sweeps.orElse(0) < 0) {
      throw new IllegalArgumentException("sweeps must be at least 0, not " + sweeps.orElse(0));
    }
  }

  /**
   * Returns the fastest way to an error from 1e-10 to 1e-8. It grows with the model's values,
   * because proving the last digits of large ones is slow.
   */
  public static Options precise(Model model) {
    double scaled = 1e-11 * model.largestReward() / Math.max(1 - model.gamma(), 0.01);
    return DEFAULT.withTolerance(Math.max(1e-10, Math.min(scaled, 1e-8)));
  }

  /** Returns these options with a textbook method. */
  public Options withPlan(Plan method) {
    return new Options(method, tolerance, sweeps, progress);
  }

  /** Returns these options with another tolerance. */
  public Options withTolerance(double error) {
    return new Options(plan, error, sweeps, progress);
  }

  /** Returns these options with a fixed number of sweeps, synchronous unless there is a plan. */
  public Options withSweeps(long count) {
    return new Options(plan, tolerance, OptionalLong.of(count), progress);
  }

  /** Returns these options with a listener. */
  public Options withProgress(Consumer<Progress> listener) {
    return new Options(plan, tolerance, sweeps, listener);
  }
}
