package gridsweep.cli.process;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Times a run, and says how it is going once it has become a long one. */
public final class Stopwatch implements AutoCloseable {
  private static final long QUIET = Duration.ofSeconds(2).toNanos();
  private static final long ON_TERMINAL = Duration.ofMillis(200).toNanos();
  private static final long IN_LOG = Duration.ofSeconds(5).toNanos();

  private static final Duration TICK = Duration.ofMillis(250);

  private final Environment environment;
  private final long began = System.nanoTime();
  private long due = QUIET;
  private int shown;
  private @Nullable Timer timer;

  public Stopwatch(Environment environment) {
    this.environment = environment;
  }

  /** Returns a stopwatch that names its job whenever that has not reported in time itself. */
  public static Stopwatch ticking(Environment environment, String job) {
    Stopwatch stopwatch = new Stopwatch(environment);
    stopwatch.tick(job);
    return stopwatch;
  }

  private void tick(String job) {
    timer = new Timer("progress", true);
    TimerTask task =
        new TimerTask() {
          @Override
          public void run() {
            remind(job);
          }
        };
    timer.schedule(task, Duration.ofNanos(QUIET).toMillis(), TICK.toMillis());
  }

  private synchronized void remind(String job) {
    if (timer != null && System.nanoTime() - began > due + TICK.toNanos()) {
      report(() -> job);
    }
  }

  /** Shows the progress when it is due. On a terminal, it overwrites the line before. */
  public synchronized void report(Supplier<String> progress) {
    long elapsed = System.nanoTime() - began;
    if (elapsed < due) {
      return;
    }
    String line = (long) seconds() + " s: " + progress.get();
    if (environment.terminal()) {
      overwrite(line);
    } else {
      environment.err().println(line);
    }
    due = elapsed + (environment.terminal() ? ON_TERMINAL : IN_LOG);
  }

  public double seconds() {
    return (System.nanoTime() - began) / 1e9;
  }

  @Override
  public synchronized void close() {
    if (timer != null) {
      timer.cancel();
      timer = null;
    }
    if (shown > 0) {
      overwrite("");
    }
  }

  private void overwrite(String line) {
    environment.err().print(line + " ".repeat(Math.max(0, shown - line.length())) + "\r");
    environment.err().flush();
    shown = line.length();
  }
}
