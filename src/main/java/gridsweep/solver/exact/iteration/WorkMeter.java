package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.Work;
import gridsweep.solver.exact.graph.Cancellation;

/** Counts one run's work, reports its progress, and stops it when the thread is interrupted. */
public final class WorkMeter {
  private final int sweepSize;
  private final Listener listener;
  private Work work = Work.NONE;
  private double errorBound = Double.POSITIVE_INFINITY;

  /** Hears how far the run has come. */
  public interface Listener {
    void progress(long sweeps, long backups, double errorBound);
  }

  public WorkMeter(Model model, Listener listener) {
    sweepSize = Math.max(1, model.nonTerminalStates());
    this.listener = listener;
  }

  public void add(Work more) {
    work = work.plus(more);
    Cancellation.check();
    listener.progress(sweeps(), work.backups(), errorBound);
  }

  public void add(long backups, long lookups) {
    add(new Work(backups, lookups, 0));
  }

  public void proved(double bound) {
    errorBound = bound;
  }

  /** Returns the backups divided by the number of non-terminal states, rounded up. */
  public long sweeps() {
    return (work.backups() + sweepSize - 1) / sweepSize;
  }

  public Work work() {
    return work;
  }
}
