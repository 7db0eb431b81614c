package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.exact.ExactSolver;
import gridsweep.solver.exact.Problem;
import gridsweep.solver.exact.iteration.WorkMeter;
import gridsweep.solver.exact.proof.Tolerance;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How {@link DynamicProgramming} works, and when it stops.
 *
 * @param plan a textbook method, or null for the fastest way; an evaluation takes only its order
 * @param tolerance the bound to prove on the largest error of any value
 * @param absolute whether that is all. If not, the tolerance grows with values beyond a million,
 *     and values that fade towards 0 or r / (1 − γ) get the digits that tell their actions apart
 * @param sweeps if present, the answer is the textbook's table after this many sweeps from zeros
 * @param progress called on the solving thread, many times a second
 */
public record Options(
    @Nullable Plan plan,
    double tolerance,
    boolean absolute,
    OptionalLong sweeps,
    Consumer<Progress> progress) {
  /**
   * The fastest way to the right policy, and to an error of at most 1e-6, or 1e-12 of the largest
   * value if that is more.
   */
  public static final Options DEFAULT =
      new Options(null, 1e-6, false, OptionalLong.empty(), p -> {});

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
   * Returns the default with an error from 1e-10 to 1e-8. It grows with the model's values, because
   * proving the last digits of large ones is slow.
   */
  public static Options precise(Model model) {
    double scaled = 1e-11 * model.largestReward() / Math.max(1 - model.gamma(), 0.01);
    return DEFAULT.withPrecision(Math.max(1e-10, Math.min(scaled, 1e-8)));
  }

  /** Returns these options with a textbook method. */
  public Options withPlan(Plan method) {
    return new Options(method, tolerance, absolute, sweeps, progress);
  }

  /** Returns these options with the default's accuracy, but with this error in place of 1e-6. */
  public Options withPrecision(double error) {
    return new Options(plan, error, false, sweeps, progress);
  }

  Tolerance accuracy() {
    return new Tolerance(tolerance, absolute);
  }

  WorkMeter meter(Model model) {
    return new WorkMeter(
        model, (done, backups, bound) -> progress.accept(new Progress(done, backups, bound)));
  }

  ExactSolver solver(Problem problem) {
    return new ExactSolver(problem, accuracy(), meter(problem.model()));
  }

  /**
   * Returns these options with an absolute error to reach. The solver does no more than that takes.
   */
  public Options withTolerance(double error) {
    return new Options(plan, error, true, sweeps, progress);
  }

  /** Returns these options with a fixed number of sweeps, synchronous unless there is a plan. */
  public Options withSweeps(long count) {
    return new Options(plan, tolerance, absolute, OptionalLong.of(count), progress);
  }

  /** Returns these options with a listener. */
  public Options withProgress(Consumer<Progress> listener) {
    return new Options(plan, tolerance, absolute, sweeps, listener);
  }
}
