package gridsweep.lab.runtime;

import gridsweep.io.BadInputException;
import gridsweep.solver.NoAnswerException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A long task, which ends in a result or in a sentence that says why there is none. */
public final class BackgroundTask<T> {
  private static final long POLL_MILLIS = 100;

  /** Work that has taken this long shows its time. */
  public static final Duration LONG = Duration.ofSeconds(2);

  private record TaskResult<T>(@Nullable T result, @Nullable String failure) {}

  private final FutureTask<TaskResult<T>> future;
  private final UserLoop loop;
  private final String purpose;
  private final long beganNanos = System.nanoTime();

  /**
   * Starts a task, and wakes the user's loop when it ends.
   *
   * @param purpose what the task does, to follow "memory for": {@code finding the true values}
   */
  public BackgroundTask(UserContext context, String purpose, Supplier<T> task) {
    this.purpose = purpose;
    loop = context.loop();
    future =
        new FutureTask<>(() -> attempt(purpose, task)) {
          @Override
          protected void done() {
            loop.wake();
          }
        };
    context.background().execute(future);
  }

  private static <T> TaskResult<T> attempt(String purpose, Supplier<T> task) {
    try {
      return new TaskResult<>(task.get(), null);
    } catch (NoAnswerException e) {
      return new TaskResult<>(null, sentence(e));
    } catch (BadInputException e) {
      return new TaskResult<>(null, e.getMessage());
    } catch (OutOfMemoryError e) {
      return new TaskResult<>(null, "There is not enough memory for " + purpose + ".");
    } catch (CancellationException e) {
      return new TaskResult<>(
          null, StringUtils.capitalize(purpose) + " was stopped: it took too long.");
    }
  }

  /** Returns the reason why a world has no answer, as a sentence that can follow another. */
  public static String sentence(NoAnswerException refusal) {
    return StringUtils.capitalize(StringUtils.stripEnd(refusal.getMessage(), ".")) + ".";
  }

  public boolean pending() {
    return !future.isDone();
  }

  /** Returns the result, if there is one by now. */
  public Optional<T> result() {
    return ending(0).map(TaskResult::result);
  }

  /** Returns why there is no result, once that is known. */
  public Optional<String> failure() {
    return ending(0).map(TaskResult::failure);
  }

  /** Returns when to look again: at once if the task has ended. */
  public long millisUntilDue() {
    return pending() ? POLL_MILLIS : 0;
  }

  /** Waits for the end, for at most this long, or until the user stops the wait. */
  public void await(long millis) {
    if (!loop.canAttend()) {
      ending(millis);
      return;
    }
    long began = System.nanoTime();
    long left = millis;
    while (pending() && left > 0 && loop.attend(purpose, left)) {
      left = millis - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
    }
  }

  /** Says what the task is doing and, once that is long, for how long. */
  public String progress() {
    return progress(purpose, Duration.ofNanos(System.nanoTime() - beganNanos));
  }

  /** Returns {@code Finding the true values…}, and the seconds once there are two. */
  public static String progress(String purpose, Duration taken) {
    return StringUtils.capitalize(purpose)
        + "…"
        + (taken.compareTo(LONG) < 0 ? "" : " " + taken.toSeconds() + " s");
  }

  public void cancel() {
    future.cancel(true);
  }

  private Optional<TaskResult<T>> ending(long millis) {
    if (future.isCancelled() || (millis == 0 && pending())) {
      return Optional.empty();
    }
    try {
      return Optional.of(future.get(millis, TimeUnit.MILLISECONDS));
    } catch (TimeoutException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    } catch (ExecutionException e) {
      throw new IllegalStateException("A background task failed", e.getCause());
    }
  }
}
