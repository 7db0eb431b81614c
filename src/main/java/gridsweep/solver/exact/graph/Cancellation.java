package gridsweep.solver.exact.graph;

import java.util.concurrent.CancellationException;

/** Lets an interrupt end a long computation. */
public final class Cancellation {
  private Cancellation() {}

  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the solver was interrupted");
    }
  }
}
