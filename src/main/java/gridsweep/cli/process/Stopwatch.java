package gridsweep.cli.process;

import java.time.Duration;
import java.util.function.Supplier;

/** Times a run, and says how it is going once it has become a long one. */
public final class Stopwatch implements AutoCloseable {
  private static final long QUIET = Duration.ofSeconds(2).toNanos();
  private static final long ON_TERMINAL = Duration.ofMillis(200).toNanos();
  private static final long IN_LOG = Duration.ofSeconds(5).toNanos();

  private final Environment environment;
  private final long began = System.nanoTime();
  private long due = QUIET;
  private int shown;

  public Stopwatch(Environment environment) {
    this.environment = environment;
  }

  /** Shows the progress when it is due. On a terminal, it overwrites the line before. */
  public void report(Supplier<String> progress) {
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
  public void close() {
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
