package gridsweep.terminal;

import gridsweep.view.theme.Theme;
import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.OSUtils;
import org.jline.utils.ShutdownHooks;

/** The process's own tty, held in raw mode by JLine and restored however the program ends. */
public final class LocalConnection implements TerminalConnection {
  private final Terminal tty;
  private final Attributes cooked;
  private final AnsiTerminal terminal;

  private LocalConnection(Terminal tty, Theme theme) {
    this.tty = tty;
    cooked = tty.getAttributes();
    enterRawMode();
    Size size = tty.getSize();
    terminal = new AnsiTerminal(this, theme, size.getColumns(), size.getRows());
    tty.handle(Terminal.Signal.WINCH, signal -> updateSize());
    tty.handle(Terminal.Signal.TSTP, signal -> terminal.suspend());
    tty.handle(Terminal.Signal.CONT, signal -> terminal.resume());
    // TERM and HUP run the shutdown hooks already; JLine's default for these two does not.
    tty.handle(Terminal.Signal.INT, signal -> Runtime.getRuntime().exit(130));
    tty.handle(Terminal.Signal.QUIT, signal -> Runtime.getRuntime().exit(131));
  }

  /**
   * Begins to open the tty on another thread, since loading JLine takes a while. The tty stays as
   * it is until the supplier is asked, once.
   *
   * @return the terminal, which the caller must close; empty unless input and output are a tty
   */
  public static Supplier<Optional<AnsiTerminal>> opening(Map<String, String> environment) {
    AtomicReference<AnsiTerminal> opened = new AtomicReference<>();
    FutureTask<Optional<Terminal>> tty = new FutureTask<>(() -> openTty(environment, opened));
    Thread opener = new Thread(tty, "tty");
    opener.setDaemon(true);
    opener.start();
    return () -> {
      Theme theme = new Theme(LookDetector.from(environment));
      Optional<AnsiTerminal> terminal =
          finish(tty).map(own -> new LocalConnection(own, theme).terminal);
      terminal.ifPresent(opened::set);
      return terminal;
    };
  }

  private static Optional<Terminal> openTty(
      Map<String, String> environment, AtomicReference<AnsiTerminal> opened) throws IOException {
    if (Terminal.TYPE_DUMB.equals(environment.get("TERM")) || !SystemTerminal.exists()) {
      return Optional.empty();
    }
    // JLine runs its hooks in order, and ours must write before its own closes the tty.
    ShutdownHooks.add(() -> Optional.ofNullable(opened.get()).ifPresent(AnsiTerminal::close));
    // JLine would turn Ctrl-C back into a signal, which would quit without asking about unsaved
    // work.
    System.setProperty(TerminalBuilder.PROP_SOFTWARE_SIGNALS, "false");
    return Optional.of(SystemTerminal.builder().system(true).build());
  }

  private static Optional<Terminal> finish(Future<Optional<Terminal>> tty) {
    try {
      return tty.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException failure
          ? new UncheckedIOException(failure.getMessage(), failure)
          : ExceptionUtils.asRuntimeException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  private void enterRawMode() {
    tty.enterRawMode();
    Attributes raw = tty.getAttributes();
    raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
    tty.setAttributes(raw);
    if (OSUtils.IS_WINDOWS) {
      // Its console ignores the escape sequences that turn the mouse on elsewhere.
      tty.trackMouse(Terminal.MouseTracking.Button);
    }
  }

  private void updateSize() {
    Size size = tty.getSize();
    terminal.resize(size.getColumns(), size.getRows());
  }

  @Override
  public int read() throws IOException {
    int next = NonBlockingReader.READ_EXPIRED;
    while (next == NonBlockingReader.READ_EXPIRED) {
      // A read with no timeout holds a lock that JLine needs in order to close.
      next = tty.reader().read(TimeUnit.HOURS.toMillis(1));
    }
    return next;
  }

  @Override
  public void send(byte[] bytes) throws IOException {
    tty.output().write(bytes);
    tty.output().flush();
  }

  @Override
  public boolean reportsDragsAsPresses() {
    return OSUtils.IS_WINDOWS;
  }

  @Override
  public boolean canSuspend() {
    return !OSUtils.IS_WINDOWS;
  }

  @Override
  public void suspend() throws IOException {
    tty.setAttributes(cooked);
    Terminal.SignalHandler handler =
        tty.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_DFL);
    // Java cannot signal itself. The whole job stops, this child too, so the wait ends at `fg`.
    new ProcessBuilder("/bin/sh", "-c", "kill -TSTP 0").start().onExit().join();
    tty.handle(Terminal.Signal.TSTP, handler);
  }

  @Override
  public void resume() {
    enterRawMode();
    updateSize();
  }

  @Override
  public void release() throws IOException {
    try {
      tty.setAttributes(cooked);
    } catch (IOError hungUp) {
      throw new IOException(hungUp);
    }
  }
}
