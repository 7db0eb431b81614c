package gridsweep.terminal;

import static java.util.Map.entry;

import gridsweep.app.Event;
import gridsweep.app.UserTerminal;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Picture;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.Theme;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/**
 * A terminal for tests, with no thread of its own. Each event is turned into the characters that
 * xterm sends, which then go through the real key decoder and the real line editor.
 */
public final class ScriptedTerminal implements UserTerminal {
  private static final Map<String, String> KEYS =
      Map.ofEntries(
          entry("Space", " "),
          entry("Enter", "\r"),
          entry("Esc", "\033"),
          entry("Tab", "\t"),
          entry("Backspace", "\177"),
          entry("Up", "\033[A"),
          entry("Down", "\033[B"),
          entry("Right", "\033[C"),
          entry("Left", "\033[D"),
          entry("Shift-Up", "\033[1;2A"),
          entry("Shift-Down", "\033[1;2B"),
          entry("Shift-Right", "\033[1;2C"),
          entry("Shift-Left", "\033[1;2D"),
          entry("Shift-Tab", "\033[Z"),
          entry("Home", "\033[H"),
          entry("End", "\033[F"),
          entry("Delete", "\033[3~"),
          entry("PgUp", "\033[5~"),
          entry("PgDn", "\033[6~"));

  private final TypeAhead typed = new TypeAhead();
  private final KeyDecoder decoder = new KeyDecoder(typed, false);
  private final LineEditor editor = LineEditor.create();
  private final Theme theme = new Theme(look());
  private final Deque<String> answers = new ArrayDeque<>();
  private final List<Event> unread = new ArrayList<>();
  private Picture drawing = new Picture(80, 24);
  private volatile Picture shown = drawing;
  private int columns = 80;
  private int rows = 24;
  private boolean upToDate;
  private boolean idle;

  public void send(Event event) {
    upToDate = false;
    if (event == Event.Signal.CLOSED) {
      typed.abandon();
    } else {
      type(characters(event));
    }
  }

  /** Prepares the text to type at the next prompt. With none, Ctrl-C is typed. */
  public void answerNextPrompt(String line) {
    answers.add(line);
  }

  public void resize(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    upToDate = false;
  }

  /** Tells whether a frame has been shown since the last event or change of size. */
  public boolean isUpToDate() {
    return upToDate;
  }

  /** Tells whether the app's last wait was for nothing but a key. */
  public boolean isIdle() {
    return idle;
  }

  public Picture shown() {
    return shown;
  }

  private static String characters(Event event) {
    if (event instanceof Event.Key key) {
      return characters(key.name());
    }
    if (event instanceof Event.Mouse mouse) {
      int code =
          switch (mouse.gesture()) {
            case PRESS -> 0;
            case DRAG -> 32;
            case WHEEL_UP -> 64;
            case WHEEL_DOWN -> 65;
          };
      return "\033[<" + code + ";" + (mouse.column() + 1) + ";" + (mouse.row() + 1) + "M";
    }
    if (event instanceof Event.Paste paste) {
      return "\033[200~" + paste.text() + "\033[201~";
    }
    return event == Event.Signal.INTERRUPT ? "\003" : "";
  }

  private static String characters(String key) {
    if (key.startsWith("Alt-")) {
      return "\033" + characters(key.substring("Alt-".length()));
    }
    if (key.matches("Ctrl-[A-Z]")) {
      return Character.toString(key.charAt(key.length() - 1) - 'A' + 1);
    }
    if (!KEYS.containsKey(key) && key.codePointCount(0, key.length()) != 1) {
      throw new IllegalArgumentException("No key is called " + key);
    }
    return KEYS.getOrDefault(key, key);
  }

  private void type(String characters) {
    try {
      for (int i = 0; i < characters.length(); i++) {
        typed.add(characters.charAt(i));
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public Look look() {
    return new Look(Look.Colours.TRUE, true, true);
  }

  @Override
  public Canvas frame() {
    drawing = new Picture(columns, rows);
    return drawing.canvas(theme);
  }

  @Override
  public void show() {
    shown = drawing;
    upToDate = true;
  }

  @Override
  public long millisUntilNextFrame() {
    return 0;
  }

  @Override
  public Event next(long timeoutMillis) {
    Event event = unread.isEmpty() ? decoder.next(0) : unread.remove(0);
    idle = event == Event.Signal.TICK && timeoutMillis == FOREVER;
    if (event == Event.Signal.TICK && !idle) {
      LockSupport.parkNanos(Math.min(timeoutMillis, 2) * 1_000_000);
    }
    return event;
  }

  @Override
  public void putBack(List<Event> events) {
    unread.addAll(0, events);
  }

  @Override
  public void wake() {}

  @Override
  public Optional<String> readLine(
      String prompt, String initial, Function<String, List<String>> completions) {
    type(answers.isEmpty() ? "\003" : answers.remove() + "\r");
    return editor.read(prompt, initial, completions, state -> decoder.next(0));
  }
}
