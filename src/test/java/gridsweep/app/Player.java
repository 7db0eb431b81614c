package gridsweep.app;

import gridsweep.app.assembly.App;
import gridsweep.app.home.GameSettings;
import gridsweep.app.home.LessonList;
import gridsweep.command.CommandTable;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.PlayerProgress;
import gridsweep.view.canvas.Picture;
import gridsweep.view.canvas.Surface;
import gridsweep.view.theme.Look;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Drives the whole app by keys, and reads its screen. */
public final class Player {
  private final Keyboard device = new Keyboard();
  private final App app;
  private boolean playing = true;

  public Player(Function<UserTerminal, App> start) {
    app = start.apply(device);
    settle();
  }

  /** Opens a world in the lab, with files in this folder. */
  public static Player in(String world, Path folder) {
    UserContext host = TestLabs.host(folder);
    return new Player(device -> new App(device, host, host.worlds().open(world)));
  }

  public static Player in(String world) {
    return in(world, Path.of("levels"));
  }

  /** Opens at the home screen, with the built-in lessons and this progress. */
  public static Player atHome(PlayerProgress progress) {
    return atHome(
        new GameSettings(
            LessonList::builtIn,
            progress,
            Clock.fixed(Instant.parse("2025-03-03T12:00:00Z"), ZoneOffset.UTC),
            false));
  }

  public static Player atHome(GameSettings gameSettings) {
    return new Player(
        device -> new App(device, TestLabs.host(Path.of("levels")), gameSettings, null));
  }

  /** Returns what an app shows before it has done any work. */
  public static String firstFrame(Function<UserTerminal, App> start) {
    Keyboard device = new Keyboard();
    start.apply(device).turn();
    return String.join("\n", device.shown.lines());
  }

  /** Presses keys, named as in {@link Event.Key}, and waits until the app is idle after each. */
  public Player press(String... keys) {
    for (String key : keys) {
      send(new Event.Key(key)).settle();
    }
    return this;
  }

  /** Enters lines on the {@code :} line. */
  public Player enter(String... lines) {
    for (String line : lines) {
      willType(line).press(":");
    }
    return this;
  }

  /** Prepares the answer to the next prompt; with none, the player backs out of it. */
  public Player willType(String line) {
    device.lines.add(line);
    return this;
  }

  /** Clicks on the first place where the screen shows this text. */
  public Player click(String text) {
    List<String> lines = lines();
    for (int row = 0; row < lines.size(); row++) {
      if (lines.get(row).contains(text)) {
        return send(new Event.Mouse(Event.Gesture.PRESS, lines.get(row).indexOf(text), row))
            .settle();
      }
    }
    throw new AssertionError("No \"" + text + "\" on\n" + screen());
  }

  public Player resize(int columns, int rows) {
    device.columns = columns;
    device.rows = rows;
    return send(new Event.Key("F12"));
  }

  /** Delivers an event and gets the frame after it, without waiting for a run to end. */
  public Player send(Event event) {
    device.events.add(event);
    int frames = device.frames;
    while (playing && (!device.events.isEmpty() || device.frames == frames)) {
      playing = app.turn();
    }
    return this;
  }

  /** Lets the app do one turn of whatever it has under way. */
  public Player tick() {
    playing = playing && app.turn();
    return this;
  }

  /** Lets the app work until it waits for nothing but a key. */
  public Player settle() {
    device.idle = false;
    while (playing && !device.idle) {
      tick();
    }
    return this;
  }

  /** Hangs up, which stops whatever is running in the background. */
  public void leave() {
    device.events.add(Event.Signal.CLOSED);
    app.run();
  }

  public CommandTable commands() {
    return app.commands();
  }

  public boolean playing() {
    return playing;
  }

  public Picture picture() {
    return device.shown;
  }

  public List<String> lines() {
    return device.shown.lines();
  }

  public String screen() {
    return String.join("\n", lines());
  }

  private static final class Keyboard implements UserTerminal {
    final Deque<Event> events = new ArrayDeque<>();
    final Deque<String> lines = new ArrayDeque<>();
    int columns = 80;
    int rows = 24;
    int frames;
    boolean idle;
    Picture drawing = new Picture(0, 0);
    Picture shown = drawing;

    @Override
    public Look look() {
      return new Look(Look.Colours.TRUE, true, true);
    }

    @Override
    public Surface frame() {
      drawing = new Picture(columns, rows);
      return drawing;
    }

    @Override
    public void show() {
      shown = drawing;
      frames++;
    }

    @Override
    public long millisUntilNextFrame() {
      return 0;
    }

    @Override
    public Event next(long timeoutMillis) {
      if (!events.isEmpty()) {
        return events.remove();
      }
      idle = timeoutMillis == FOREVER;
      LockSupport.parkNanos(idle ? 0 : Math.min(timeoutMillis, 2) * 1_000_000);
      return Event.Signal.TICK;
    }

    @Override
    public void wake() {}

    @Override
    public Optional<String> readLine(
        String prompt, String initial, Function<String, List<String>> completions) {
      return Optional.ofNullable(lines.poll()).map(typed -> initial + typed);
    }
  }
}
