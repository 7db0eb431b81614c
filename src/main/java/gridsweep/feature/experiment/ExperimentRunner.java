package gridsweep.feature.experiment;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Makes an experiment's runs in batches. The batches depend on the plan alone and are added up in
 * order, so the result is the same to the last bit on any number of cores.
 */
public final class ExperimentRunner {
  private static final int LARGEST_BATCH = 32;

  private record Batch(int combination, FutureTask<RunAverage> result) {}

  private final ExperimentPlan plan;
  private final Executor executor;
  private final int inFlight;
  private final Deque<Batch> waiting = new ArrayDeque<>();

  /** Runs at most {@code inFlight} batches at a time, which bounds the memory. */
  public ExperimentRunner(ExperimentPlan plan, Executor executor, int inFlight) {
    this.plan = plan;
    this.executor = executor;
    this.inFlight = inFlight;
  }

  /** Hands each batch to the listener, with its combination's number, on the calling thread. */
  public void run(BiConsumer<Integer, RunAverage> listener) {
    List<Combination> combinations = plan.combinations();
    List<Supplier<Solution>> truths = combinations.stream().map(ExperimentRunner::truth).toList();
    // Every curve gets its first runs early, and small batches keep all cores busy to the end.
    int size = Math.max(1, Math.min(LARGEST_BATCH, plan.runs() / LARGEST_BATCH));
    try {
      for (int first = 0; first < plan.runs(); first += size) {
        for (int i = 0; i < combinations.size(); i++) {
          int end = Math.min(first + size, plan.runsOf(combinations.get(i)));
          if (first < end) {
            submit(i, truths.get(i), first, end);
            collect(inFlight - 1, listener);
          }
        }
      }
      collect(0, listener);
    } finally {
      waiting.forEach(batch -> batch.result().cancel(true));
    }
  }

  private void submit(int number, Supplier<Solution> truth, int first, int end) {
    Combination combination = plan.combinations().get(number);
    FutureTask<RunAverage> task =
        new FutureTask<>(() -> RunAverage.of(plan, combination, truth, first, end));
    waiting.add(new Batch(number, task));
    executor.execute(task);
  }

  private void collect(int leave, BiConsumer<Integer, RunAverage> listener) {
    while (waiting.size() > leave) {
      listener.accept(waiting.element().combination(), result(waiting.element().result()));
      waiting.remove();
    }
  }

  /** Returns the true values, computed when they are first asked for. */
  private static Supplier<Solution> truth(Combination combination) {
    Model model = combination.world().model();
    FutureTask<Solution> task =
        new FutureTask<>(
            () -> {
              Policy target = combination.start(0).target();
              Options options = Options.DEFAULT.withPrecision(1e-9);
              return target == null
                  ? DynamicProgramming.solve(model, options)
                  : DynamicProgramming.evaluate(model, target, options);
            });
    return () -> {
      task.run();
      return result(task);
    };
  }

  private static <T> T result(FutureTask<T> task) {
    try {
      return task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    }
  }
}
