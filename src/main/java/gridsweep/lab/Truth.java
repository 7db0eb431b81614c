package gridsweep.lab;

import gridsweep.solver.NoAnswerException;
import gridsweep.solver.dp.Solution;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The true values of a world, or of one policy in it, computed in the background. */
public final class Truth {
  private static final long BRIEF_MILLIS = 400;

  private record Answer(
      @Nullable Solution solution, @Nullable String failure, DoubleSummaryStatistics range) {
    static Answer none(@Nullable String failure) {
      return new Answer(null, failure, new DoubleSummaryStatistics());
    }
  }

  private final Future<Answer> future;
  private Answer answer = Answer.none(null);
  private boolean waited;

  Truth(Host host, Supplier<Solution> solve) {
    future = host.inBackground(() -> answer(solve));
  }

  /** Returns the reason why a world has no answer, as a sentence that can follow another. */
  public static String sentence(NoAnswerException refusal) {
    return StringUtils.capitalize(StringUtils.stripEnd(refusal.getMessage(), ".")) + ".";
  }

  private static Answer answer(Supplier<Solution> solve) {
    try {
      Solution solution = solve.get();
      return new Answer(
          solution,
          null,
          Arrays.stream(solution.values()).filter(Double::isFinite).summaryStatistics());
    } catch (NoAnswerException e) {
      return Answer.none(sentence(e));
    } catch (OutOfMemoryError e) {
      return Answer.none("There is not enough memory to find the true values of this world.");
    } catch (CancellationException e) {
      return Answer.none("Finding the true values was stopped: it took too long.");
    }
  }

  /** Returns the answer, if it exists and is ready. */
  public Optional<Solution> solution() {
    return Optional.ofNullable(within(0).solution());
  }

  /** Returns why there is no answer, once that is known. */
  public Optional<String> failure() {
    return Optional.ofNullable(within(0).failure());
  }

  /** Returns the least and greatest finite values; the count is 0 while there are none. */
  public DoubleSummaryStatistics range() {
    return within(0).range();
  }

  public boolean pending() {
    return !future.isDone();
  }

  /** Waits for the answer, for as long as it takes. */
  public Truth awaited() {
    within(Long.MAX_VALUE);
    return this;
  }

  /** Waits a moment, the first time only, so that a quick answer is never missed. */
  public void awaitBriefly() {
    within(waited ? 0 : BRIEF_MILLIS);
    waited = true;
  }

  void cancel() {
    future.cancel(true);
  }

  private Answer within(long millis) {
    if (answer.solution() != null || future.isCancelled() || (millis == 0 && pending())) {
      return answer;
    }
    try {
      answer = future.get(millis, TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      return answer;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException e) {
      throw new IllegalStateException("Finding the true values failed", e.getCause());
    }
    return answer;
  }
}
