package gridsweep.ssh.limits;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import gridsweep.solver.TurnTaker;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Shares out the processors in turns. Stepping, new tasks and old tasks each have a queue, so a
 * short job never waits for a long one to end, and keys wait in none of them.
 */
public final class CpuScheduler {
  private static final long TURN_MILLIS = 20;

  /** Some steps of a long task cannot be paused. */
  private static final long LONGEST_TURN_MILLIS = 250;

  private final ScheduledExecutorService timer;
  private final Duration longestTask;
  private final Semaphore slices;
  private final Semaphore firstTurns;
  private final Semaphore laterTurns;

  public CpuScheduler(int processors, Duration longestTask, ScheduledExecutorService timer) {
    this.timer = timer;
    this.longestTask = longestTask;
    int atOnce = Math.max(1, processors - 1);
    slices = new Semaphore(atOnce, true);
    firstTurns = new Semaphore(atOnce, true);
    laterTurns = new Semaphore(atOnce, true);
  }

  /** Runs a short slice on this thread, after those that were waiting. */
  public void runSlice(Runnable slice) {
    CpuTurn turn = new CpuTurn(slices, TURN_MILLIS);
    try {
      slice.run();
    } finally {
      turn.end();
    }
  }

  public BackgroundExecutor background() {
    return new BackgroundExecutor();
  }

  /** The use of a processor. One that overruns lets the next begin, so it holds nobody up. */
  private final class CpuTurn {
    private final Semaphore queue;
    private final AtomicBoolean held = new AtomicBoolean(true);
    private final Future<?> overrun;
    private final long began;

    CpuTurn(Semaphore queue, long longestMillis) {
      this.queue = queue;
      queue.acquireUninterruptibly();
      began = System.nanoTime();
      overrun = timer.schedule(this::release, longestMillis, MILLISECONDS);
    }

    long nanos() {
      return System.nanoTime() - began;
    }

    void end() {
      overrun.cancel(false);
      release();
    }

    private void release() {
      if (held.getAndSet(false)) {
        queue.release();
      }
    }
  }

  /**
   * One player's long tasks: one at a time, each interrupted when its turns add up to the limit.
   */
  public final class BackgroundExecutor implements Executor, AutoCloseable {
    private final ThreadPoolExecutor worker =
        new ThreadPoolExecutor(0, 1, 2, SECONDS, new LinkedBlockingQueue<>(), SolveThread::new);

    @Override
    public void execute(Runnable task) {
      worker.execute(() -> ((SolveThread) Thread.currentThread()).runInTurns(task));
    }

    @Override
    public void close() {
      worker.shutdownNow();
    }
  }

  private final class SolveThread extends Thread implements TurnTaker {
    private FutureTask<Boolean> task = new FutureTask<>(() -> true);
    private Future<?> limit = task;
    private @Nullable CpuTurn turn;
    private long nanosLeft;

    SolveThread(Runnable worker) {
      super(worker, "gridsweep-solve");
      setDaemon(true);
    }

    void runInTurns(Runnable next) {
      task = new FutureTask<>(next, true);
      nanosLeft = longestTask.toNanos();
      beginTurn(firstTurns);
      task.run();
      endTurn();
    }

    @Override
    public void yieldTurn() {
      if (turn != null && turn.nanos() > MILLISECONDS.toNanos(TURN_MILLIS)) {
        endTurn();
        beginTurn(laterTurns);
      }
    }

    private void beginTurn(Semaphore queue) {
      turn = new CpuTurn(queue, LONGEST_TURN_MILLIS);
      Future<?> running = task;
      limit = timer.schedule(() -> running.cancel(true), nanosLeft, NANOSECONDS);
    }

    private void endTurn() {
      limit.cancel(false);
      CpuTurn over = Objects.requireNonNull(turn);
      nanosLeft -= over.nanos();
      over.end();
    }
  }
}
