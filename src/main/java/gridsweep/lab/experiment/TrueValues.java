package gridsweep.lab.experiment;

import gridsweep.lab.runtime.BackgroundTask;
import gridsweep.lab.runtime.UserContext;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The true values of a world, or of one policy in it, computed in the background. */
public final class TrueValues {
  private static final long BRIEF_MILLIS = 400;

  private record SolutionAndRange(Solution solution, DoubleSummaryStatistics range) {}

  private final BackgroundTask<SolutionAndRange> answer;
  private final UserContext context;
  private boolean waited;
  private @Nullable Policy counted;
  private @Nullable BackgroundTask<Integer> count;

  TrueValues(UserContext context, Supplier<Solution> solve) {
    this.context = context;
    answer = new BackgroundTask<>(context, "finding the true values", () -> answer(solve.get()));
  }

  private static SolutionAndRange answer(Solution solution) {
    return new SolutionAndRange(
        solution, Arrays.stream(solution.values()).filter(Double::isFinite).summaryStatistics());
  }

  /** Returns the answer, if it exists and is ready. */
  public Optional<Solution> solution() {
    return answer.result().map(SolutionAndRange::solution);
  }

  /** Returns why there is no answer, once that is known. */
  public Optional<String> failure() {
    return answer.failure();
  }

  /** Returns the least and greatest finite values; the count is 0 while there are none. */
  public DoubleSummaryStatistics range() {
    return answer.result().map(SolutionAndRange::range).orElseGet(DoubleSummaryStatistics::new);
  }

  /** Returns the error at which values count as right. */
  public double tolerance() {
    return Accuracy.tolerance(Math.max(range().getMax(), -range().getMin()));
  }

  /**
   * Counts the states from which a policy earns these optimal values. In a large world the count is
   * made in the background, and is empty until then.
   */
  @SuppressWarnings("ReferenceEquality") // Comparing contents would cost as much as a sweep.
  public Optional<Integer> optimalStates(Policy policy) {
    Solution optimum = solution().orElse(null);
    if (optimum == null) {
      return Optional.empty();
    }
    if (count == null || counted != policy) {
      counted = policy;
      UserContext where = Experiment.isQuick(optimum.model()) ? context.waiting() : context;
      count =
          new BackgroundTask<>(
              where, "counting", () -> optimum.optimalStates(policy).cardinality());
    }
    return count.result();
  }

  public boolean pending() {
    return answer.pending();
  }

  /** Waits for the answer, for as long as it takes. */
  public TrueValues awaited() {
    answer.await(Long.MAX_VALUE);
    return this;
  }

  /** Waits a moment, the first time only, so that a quick answer is never missed. */
  public void awaitBriefly() {
    answer.await(waited ? 0 : BRIEF_MILLIS);
    waited = true;
  }

  void cancel() {
    answer.cancel();
  }
}
