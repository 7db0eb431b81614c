package gridsweep.ssh.limits;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;

/** Shares out the processors, and keeps one free for keys and frames. */
public final class CpuScheduler {
  /** A slice that overruns this gives up its processor, so that it cannot hold up the queue. */
  private static final long SLICE_LIMIT_MILLIS = 20;

  private final ScheduledExecutorService timer;
  private final Duration longestTask;
  private final Semaphore permits;

  public CpuScheduler(int processors, Duration longestTask, ScheduledExecutorService timer) {
    this.timer = timer;
    this.longestTask = longestTask;
    permits = new Semaphore(Math.max(1, processors - 1), true);
  }

  /** Runs a short slice on this thread, after those that were waiting. */
  public void runSlice(Runnable slice) {
    permits.acquireUninterruptibly();
    AtomicBoolean held = new AtomicBoolean(true);
    Runnable release =
        () -> {
          if (held.getAndSet(false)) {
            permits.release();
          }
        };
    Future<?> overrun = timer.schedule(release, SLICE_LIMIT_MILLIS, MILLISECONDS);
    try {
      slice.run();
    } finally {
      overrun.cancel(false);
      release.run();
    }
  }

  public BackgroundExecutor background() {
    return new BackgroundExecutor();
  }

  /** One player's long tasks: one at a time, each interrupted when its time is up. */
  public final class BackgroundExecutor implements Executor, AutoCloseable {
    private final ThreadPoolExecutor worker =
        new ThreadPoolExecutor(
            0, 1, 2, SECONDS, new LinkedBlockingQueue<>(), DaemonThreads.named("solve"));

    @Override
    public void execute(Runnable task) {
      FutureTask<Boolean> limited = new FutureTask<>(task, true);
      worker.execute(
          () -> {
            Future<?> limit =
                timer.schedule(() -> limited.cancel(true), longestTask.toMillis(), MILLISECONDS);
            limited.run();
            limit.cancel(false);
          });
    }

    @Override
    public void close() {
      worker.shutdownNow();
    }
  }
}
