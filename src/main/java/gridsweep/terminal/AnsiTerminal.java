package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import gridsweep.app.Event;
import gridsweep.app.UserTerminal;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Surface;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Theme;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one device, for any terminal that speaks ANSI, whatever link leads to it. */
public final class AnsiTerminal implements UserTerminal, AutoCloseable {
  /** Alternate screen, no cursor, no wrapping, clicks and drags in SGR form, bracketed paste. */
  private static final String ENTER = "\033[?1049h\033[?7l\033[?1002h\033[?1006h\033[?2004h";

  private static final String LEAVE =
      "\033[?2004l\033[?1006l\033[?1002l\033[?7h\033[0m\033[H\033[J\033[?25h\033[?1049l";
  private static final int MOST_COLUMNS = 500;
  private static final int MOST_ROWS = 150;

  private final TerminalConnection link;
  private final Look look;
  private final FrameBuffer display = new FrameBuffer();
  private final TypeAhead typed = new TypeAhead();
  private final KeyDecoder keyboard;
  private volatile TerminalSize size;
  private volatile String alert = "";
  private @Nullable LineEditor editor;
  private boolean entered;
  private boolean closed;

  /** Starts to read the link. The screen is taken at the first frame. */
  public AnsiTerminal(TerminalConnection link, Look look, int columns, int rows) {
    this.link = link;
    this.look = look;
    keyboard = new KeyDecoder(typed, link.reportsDragsAsPresses());
    size = clamped(columns, rows);
    display.start(size);
    Thread pump = new Thread(() -> typed.fillFrom(link), "keyboard");
    pump.setDaemon(true);
    pump.start();
  }

  /** Terminals that do not know their size report 0, or 65535. */
  private static TerminalSize clamped(int columns, int rows) {
    return new TerminalSize(
        columns <= 0 ? 80 : Math.min(columns, MOST_COLUMNS),
        rows <= 0 ? 24 : Math.min(rows, MOST_ROWS));
  }

  /** Notes the window's new size. Any thread may call it. */
  public void resize(int columns, int rows) {
    size = clamped(columns, rows);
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

  /** Makes every further event {@code CLOSED}. Any thread may call it, and it never blocks. */
  public void hangUp() {
    typed.abandon();
  }

  @Override
  public Look look() {
    return look;
  }

  @Override
  public Surface frame() {
    display.start(size);
    return display;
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
      if (!entered) {
        entered = true;
        link.send(ENTER.getBytes(US_ASCII));
        display.invalidate();
      }
      drawAlert(alert);
      byte[] changes = display.changes(cursor);
      if (changes.length > 0) {
        link.send(changes);
      }
    } catch (IOException gone) {
      hangUp();
    }
  }

  private void drawAlert(String text) {
    if (!text.isEmpty()) {
      Canvas canvas = new Canvas(display, new Theme(look));
      canvas.text(0, 0, " " + text + " ".repeat(canvas.width()), Role.SELECTED);
    }
  }

  @Override
  public long millisUntilNextFrame() {
    return link.millisUntilNextFrame();
  }

  @Override
  public Event next(long timeoutMillis) {
    Event event = keyboard.next(timeoutMillis);
    if (!alert.isEmpty() && (event instanceof Event.Key || event instanceof Event.Mouse)) {
      alert = "";
      return Event.Signal.TICK;
    }
    if (event instanceof Event.Key key
        && (key.name().equals("Ctrl-L") || key.name().equals("Ctrl-Z"))) {
      if (key.name().equals("Ctrl-Z") && link.canSuspend()) {
        suspend();
      }
      display.invalidate();
      show();
      return Event.Signal.TICK;
    }
    return event;
  }

  /** Gives the terminal to the shell until the user comes back. Any thread may call it. */
  synchronized void suspend() {
    if (closed) {
      return;
    }
    leave();
    try {
      link.suspend();
      resume();
    } catch (IOException gone) {
      hangUp();
    }
  }

  /** Sets the terminal up again after the process was stopped. Any thread may call it. */
  synchronized void resume() {
    if (!closed) {
      leave();
      link.resume();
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
    Theme theme = new Theme(look);
    Consumer<Surface> behind = display.picture();
    Optional<String> text =
        editor.read(
            prompt,
            initial,
            completions,
            draft -> {
              behind.accept(frame());
              show(LineEditorView.draw(display, theme, prompt, draft));
              return next(FOREVER);
            });
    behind.accept(frame());
    // The line swallowed any ticks, and the window may have changed meanwhile.
    wake();
    return text;
  }

  private synchronized void leave() {
    try {
      if (entered) {
        entered = false;
        link.send(LEAVE.getBytes(US_ASCII));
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
    leave();
    try {
      link.release();
    } catch (IOException gone) {
      // A terminal that has gone needs no restoring.
    }
    hangUp();
  }
}
