package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.graphics.TextImage;
import gridsweep.app.Event;
import gridsweep.app.UserTerminal;
import gridsweep.lab.runtime.BackgroundTask;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Theme;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A terminal that understands ANSI escape sequences, whether it is local or behind SSH. */
public final class AnsiTerminal implements UserTerminal, AutoCloseable {
  /** Alternate screen, no wrapping, clicks and drags in SGR form, bracketed paste. */
  private static final String ENTER = "\033[?1049h\033[?7l\033[?1002h\033[?1006h\033[?2004h";

  private static final String LEAVE =
      "\033[?2004l\033[?1006l\033[?1002l\033[?7h\033[0m\033[H\033[J\033[?25h\033[?1049l";
  private static final int MOST_COLUMNS = 500;
  private static final int MOST_ROWS = 150;

  private final TerminalConnection connection;
  private volatile Theme theme;
  private final TypeAhead typed = new TypeAhead();
  private final KeyDecoder decoder;
  private final List<Event> unread = new ArrayList<>();
  private final BusyTimer busy = new BusyTimer(this::showBusy);
  private volatile TerminalSize size;
  private volatile String alert = "";
  private volatile boolean replaced;
  private volatile FrameBuffer buffer;
  private @Nullable LineEditor editor;
  private boolean entered;
  private boolean closed;

  /** Starts to read the connection. The first frame switches to the alternate screen. */
  public AnsiTerminal(TerminalConnection connection, Look look, int columns, int rows) {
    this(connection, new Theme(look), columns, rows);
  }

  AnsiTerminal(TerminalConnection connection, Theme theme, int columns, int rows) {
    this.connection = connection;
    this.theme = theme;
    decoder = new KeyDecoder(typed, connection.reportsDragsAsPresses());
    size = clamp(columns, rows);
    buffer = new FrameBuffer(size);
    Thread reader = new Thread(() -> typed.fillFrom(connection), "keyboard");
    reader.setDaemon(true);
    reader.start();
  }

  /** Terminals that do not know their size report 0, or 65535. */
  private static TerminalSize clamp(int columns, int rows) {
    return new TerminalSize(
        columns <= 0 ? 80 : Math.min(columns, MOST_COLUMNS),
        rows <= 0 ? 24 : Math.min(rows, MOST_ROWS));
  }

  /** Notes the window's new size. Any thread may call it. */
  public void resize(int columns, int rows) {
    size = clamp(columns, rows);
    wake();
  }

  /**
   * Covers the top row with a text until the next key, which does nothing else; "" removes it. Any
   * thread may call it, and it never blocks.
   */
  public void alert(String text) {
    if (!text.equals(alert)) {
      alert = text;
      wake();
    }
  }

  /** Draws afresh for another device on the connection. Any thread may call it; it never blocks. */
  public void replaceDevice(Look look) {
    theme = new Theme(look);
    alert = "";
    replaced = true;
    wake();
  }

  /** Makes every further event {@code CLOSED}. Any thread may call it, and it never blocks. */
  public void hangUp() {
    typed.abandon();
  }

  @Override
  public Look look() {
    return theme.look();
  }

  @Override
  public Canvas frame() {
    TerminalSize window = size;
    if (!window.equals(buffer.size())) {
      buffer = new FrameBuffer(window);
    }
    buffer.clear();
    return canvas();
  }

  private Canvas canvas() {
    return new Canvas(buffer.graphics(), theme);
  }

  @Override
  public void show() {
    show(null);
  }

  private synchronized void show(@Nullable TerminalPosition cursor) {
    if (closed) {
      return;
    }
    try {
      if (!entered || replaced) {
        entered = true;
        replaced = false;
        connection.send(ENTER.getBytes(US_ASCII));
        buffer.invalidate();
      }
      drawAlert(alert);
      byte[] changes = buffer.changes(cursor);
      if (changes.length > 0) {
        connection.send(changes);
      }
    } catch (IOException gone) {
      hangUp();
    }
  }

  /** Writes on the status line from the timer's thread, while the app cannot draw. */
  private synchronized void showBusy(Duration taken) {
    try {
      if (entered && busy.elapsed().compareTo(taken) >= 0) {
        String text = " " + BackgroundTask.progress("working", taken);
        boolean unicode = theme.look().unicode();
        connection.send(
            buffer.overwrite(size.getRows() - 2, unicode ? text : text.replace("…", "...")));
      }
    } catch (IOException gone) {
      hangUp();
    }
  }

  private void drawAlert(String text) {
    if (!text.isEmpty()) {
      Canvas canvas = canvas();
      canvas.text(0, 0, " " + text + " ".repeat(canvas.width()), Role.SELECTED);
    }
  }

  @Override
  public long millisUntilNextFrame() {
    return connection.millisUntilNextFrame();
  }

  @Override
  public Event next(long timeoutMillis) {
    busy.stop();
    try {
      return read(timeoutMillis);
    } finally {
      busy.start();
    }
  }

  private Event read(long timeoutMillis) {
    if (!unread.isEmpty()) {
      return unread.remove(0);
    }
    Event event = decoder.next(timeoutMillis);
    if (!alert.isEmpty() && (event instanceof Event.Key || event instanceof Event.Mouse)) {
      alert = "";
      return Event.Signal.TICK;
    }
    if (event instanceof Event.Key key
        && (key.name().equals("Ctrl-L") || key.name().equals("Ctrl-Z"))) {
      if (key.name().equals("Ctrl-Z") && connection.canSuspend()) {
        suspend();
      }
      buffer.invalidate();
      show();
      return Event.Signal.TICK;
    }
    return event;
  }

  @Override
  public void putBack(List<Event> events) {
    unread.addAll(0, events);
  }

  /** Gives the terminal to the shell until the user comes back. Any thread may call it. */
  synchronized void suspend() {
    if (closed) {
      return;
    }
    leave();
    try {
      connection.suspend();
      resume();
    } catch (IOException gone) {
      hangUp();
    }
  }

  /** Sets the terminal up again after the process was stopped. Any thread may call it. */
  synchronized void resume() {
    if (!closed) {
      leave();
      connection.resume();
      wake();
    }
  }

  @Override
  public void wake() {
    typed.wake();
  }

  @Override
  public Optional<String> readLine(
      String prompt, String initial, Function<String, List<String>> completions) {
    if (editor == null) {
      editor = LineEditor.create();
    }
    TextImage behind = buffer.snapshot();
    Optional<String> text =
        editor.read(
            prompt,
            initial,
            completions,
            state -> {
              show(LineEditorView.draw(frameWith(behind), prompt, state));
              return next(FOREVER);
            });
    frameWith(behind);
    // The line editor has consumed any ticks, and the window may have changed meanwhile.
    wake();
    return text;
  }

  /** Starts a frame from an earlier one, as far as that fits the window now. */
  private Canvas frameWith(TextImage earlier) {
    Canvas canvas = frame();
    buffer.restore(earlier);
    return canvas;
  }

  private synchronized void leave() {
    try {
      if (entered) {
        entered = false;
        connection.send(LEAVE.getBytes(US_ASCII));
      }
    } catch (IOException gone) {
      hangUp();
    }
  }

  /** Gives the screen back as it was. Any thread may call it, more than once. */
  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    busy.close();
    leave();
    try {
      connection.release();
    } catch (IOException gone) {
      // A terminal that has gone needs no restoring.
    }
    hangUp();
  }
}
