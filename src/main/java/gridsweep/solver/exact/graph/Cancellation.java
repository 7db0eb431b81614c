package gridsweep.solver.exact.graph;

import gridsweep.solver.TurnTaker;
import java.util.concurrent.CancellationException;

/** Lets an interrupt end a long computation, and a server pause it. */
public final class Cancellation {
  private Cancellation() {}

  public static void check() {
    if (Thread.currentThread() instanceof TurnTaker shared) {
      shared.yieldTurn();
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the solver was interrupted");
    }
  }
}
