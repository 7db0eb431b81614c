package gridsweep.feature.analysis;

import gridsweep.command.CommandException;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.runtime.BackgroundTask;
import java.util.Optional;
import java.util.function.Supplier;

/** An activity that computes one result in the background, and then shows it. */
public abstract class Analysis<T> implements Activity {
  /** Every policy on show is solved exactly and kept, which is too much for a huge world. */
  private static final int MOST_STATES = 20_000;

  private final BackgroundTask<T> task;
  private boolean announced;

  Analysis(Lab lab, Supplier<T> compute) {
    if (lab.world().model().states() > MOST_STATES) {
      throw new CommandException("That takes worlds of up to 20,000 states.");
    }
    task = new BackgroundTask<>(lab.context(), "the analysis", compute);
  }

  /** Returns the result, once there is one. */
  public Optional<T> result() {
    return task.result();
  }

  /** Returns why there is no result, if that is known. */
  public Optional<String> failure() {
    return task.failure();
  }

  /** Returns the result, and refuses the command if there is none yet. */
  public T required() {
    return result()
        .orElseThrow(() -> new CommandException(failure().orElse("Still working on it.")));
  }

  /** Sums the result up in a sentence or two. */
  abstract String summary(T found);

  @Override
  public long millisUntilDue() {
    return announced ? IDLE : task.millisUntilDue();
  }

  @Override
  public String work(boolean paced) {
    task.await(paced ? 0 : Long.MAX_VALUE);
    announced = !task.pending();
    return result().map(this::summary).or(this::failure).orElse("");
  }

  @Override
  public void close() {
    task.cancel();
  }
}
