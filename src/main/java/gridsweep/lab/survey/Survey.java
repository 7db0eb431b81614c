package gridsweep.lab.survey;

import gridsweep.command.CommandException;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.Truth;
import gridsweep.solver.NoAnswerException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** An activity that computes one result in the background, and then shows it. */
public abstract class Survey<T> implements Activity {
  /** Every policy on show is solved exactly and kept, which is too much for a huge world. */
  private static final int MOST_STATES = 20_000;

  private final Future<T> future;
  private @Nullable T result;
  private @Nullable String failure;
  private boolean announced;

  Survey(Lab lab, Callable<T> compute) {
    if (lab.world().model().states() > MOST_STATES) {
      throw new CommandException("That takes worlds of up to 20,000 states.");
    }
    future = lab.host().inBackground(compute);
  }

  /** Returns the result, once there is one. */
  public Optional<T> result() {
    if (future.isDone()) {
      collect();
    }
    return Optional.ofNullable(result);
  }

  /** Returns why there is no result, if that is known. */
  public Optional<String> failure() {
    return result().isPresent() ? Optional.empty() : Optional.ofNullable(failure);
  }

  /** Returns the result, and refuses the command if there is none yet. */
  T required() {
    return result()
        .orElseThrow(() -> new CommandException(failure().orElse("Still working on it.")));
  }

  private void collect() {
    try {
      result = future.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (CancellationException e) {
      failure = "That was stopped.";
    } catch (ExecutionException e) {
      if (e.getCause() instanceof CancellationException) {
        failure = "That took too long, and was stopped.";
      } else if (e.getCause() instanceof NoAnswerException refusal) {
        failure = Truth.sentence(refusal);
      } else {
        throw new IllegalStateException("The survey failed", e.getCause());
      }
    }
  }

  /** Sums the result up in a sentence or two. */
  abstract String summary(T found);

  @Override
  public long millisUntilDue() {
    return announced ? IDLE : future.isDone() ? 0 : 100;
  }

  @Override
  public String work(boolean paced) {
    if (paced && !future.isDone()) {
      return "";
    }
    collect();
    announced = true;
    return result().map(this::summary).or(this::failure).orElse("");
  }

  @Override
  public void close() {
    future.cancel(true);
  }
}
