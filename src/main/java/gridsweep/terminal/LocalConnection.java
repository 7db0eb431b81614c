package gridsweep.terminal;

import gridsweep.view.theme.Look;
import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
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

  private LocalConnection(Terminal tty, Look look) {
    this.tty = tty;
    cooked = tty.getAttributes();
    enterRawMode();
    Size size = tty.getSize();
    terminal = new AnsiTerminal(this, look, size.getColumns(), size.getRows());
    tty.handle(Terminal.Signal.WINCH, signal -> updateSize());
    tty.handle(Terminal.Signal.TSTP, signal -> terminal.suspend());
    tty.handle(Terminal.Signal.CONT, signal -> terminal.resume());
    // TERM and HUP run the shutdown hooks already; JLine's default for these two does not.
    tty.handle(Terminal.Signal.INT, signal -> Runtime.getRuntime().exit(130));
    tty.handle(Terminal.Signal.QUIT, signal -> Runtime.getRuntime().exit(131));
  }

  /** Returns the terminal, which the caller must close; empty unless input and output are a tty. */
  public static Optional<AnsiTerminal> open(Map<String, String> environment) {
    try {
      if (Terminal.TYPE_DUMB.equals(environment.get("TERM")) || !SystemTerminal.exists()) {
        return Optional.empty();
      }
      // JLine runs its hooks in order, and ours must write before its own closes the tty.
      AtomicReference<AnsiTerminal> opened = new AtomicReference<>();
      ShutdownHooks.add(() -> Optional.ofNullable(opened.get()).ifPresent(AnsiTerminal::close));
      // JLine would turn Ctrl-C back into a signal, which would quit without asking about unsaved
      // work.
      System.setProperty(TerminalBuilder.PROP_SOFTWARE_SIGNALS, "false");
      Terminal tty = SystemTerminal.builder().system(true).build();
      AnsiTerminal terminal = new LocalConnection(tty, LookDetector.from(environment)).terminal;
      opened.set(terminal);
      return Optional.of(terminal);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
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
