package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Work;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Counts one run's work, reports its progress, and stops it when the thread is interrupted. */
final class Effort {
  private final int sweepSize;
  private final Consumer<Progress> listener;
  private long backups;
  private long lookups;
  private long queueOperations;
  private double errorBound = Double.POSITIVE_INFINITY;

  Effort(Model model, Consumer<Progress> listener) {
    sweepSize = Math.max(1, model.nonTerminalStates());
    this.listener = listener;
  }

  static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the solver was interrupted");
    }
  }

  void spend(long moreBackups, long moreLookups, long moreQueueOperations) {
    backups += moreBackups;
    lookups += moreLookups;
    queueOperations += moreQueueOperations;
    stopIfInterrupted();
    listener.accept(new Progress(sweeps(), backups, errorBound));
  }

  void proved(double bound) {
    errorBound = bound;
  }

  long sweeps() {
    return (backups + sweepSize - 1) / sweepSize;
  }

  Work work() {
    return new Work(backups, lookups, queueOperations);
  }
}
