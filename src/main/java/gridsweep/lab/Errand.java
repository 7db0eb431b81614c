package gridsweep.lab;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** A reply that is being worked out in the background. */
record Errand(Future<String> future) {
  private static final long POLL_MILLIS = 100;
  private static final String STOPPED = "That was stopped before it had an answer.";

  long millisUntilDue() {
    return future.isDone() ? 0 : POLL_MILLIS;
  }

  /** Waits for the reply. */
  String reply() {
    try {
      return future.get();
    } catch (InterruptedException e) {
      cancel();
      Thread.currentThread().interrupt();
      return STOPPED;
    } catch (CancellationException e) {
      return STOPPED;
    } catch (ExecutionException e) {
      if (e.getCause() instanceof CancellationException) {
        return STOPPED;
      }
      if (e.getCause() instanceof OutOfMemoryError) {
        return "There is not enough memory for that.";
      }
      throw new IllegalStateException("Working out a reply failed", e.getCause());
    }
  }

  void cancel() {
    future.cancel(true);
  }
}
