package gridsweep.app;

import gridsweep.app.assembly.App;
import gridsweep.app.home.GameSettings;
import gridsweep.app.home.LessonList;
import gridsweep.command.CommandTable;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.PlayerProgress;
import gridsweep.terminal.ScriptedTerminal;
import gridsweep.view.canvas.Picture;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;

/** Drives the whole app through the real key decoder, and reads its screen. */
public final class TestPlayer {
  private final ScriptedTerminal terminal = new ScriptedTerminal();
  private final App app;
  private boolean playing = true;

  public TestPlayer(Function<UserTerminal, App> start) {
    app = start.apply(terminal);
    settle();
  }

  /** Opens a world in the lab, with files in this folder. */
  public static TestPlayer in(String world, Path folder) {
    UserContext host = TestLabs.host(folder);
    return new TestPlayer(terminal -> new App(terminal, host, host.worlds().open(world)));
  }

  public static TestPlayer in(String world) {
    return in(world, Path.of("levels"));
  }

  /** Opens at the home screen, with the built-in lessons and this progress. */
  public static TestPlayer atHome(PlayerProgress progress) {
    return atHome(
        new GameSettings(
            LessonList::builtIn,
            progress,
            Clock.fixed(Instant.parse("2025-03-03T12:00:00Z"), ZoneOffset.UTC),
            false));
  }

  public static TestPlayer atHome(GameSettings gameSettings) {
    return new TestPlayer(
        terminal -> new App(terminal, TestLabs.host(Path.of("levels")), gameSettings, null));
  }

  /** Returns what an app shows before it has done any work. */
  public static String firstFrame(Function<UserTerminal, App> start) {
    ScriptedTerminal terminal = new ScriptedTerminal();
    start.apply(terminal).turn();
    return String.join("\n", terminal.shown().lines());
  }

  /** Presses keys, named as in {@link Event.Key}, and waits until the app is idle after each. */
  public TestPlayer press(String... keys) {
    for (String key : keys) {
      send(new Event.Key(key)).settle();
    }
    return this;
  }

  /** Enters lines on the {@code :} line. */
  public TestPlayer enter(String... lines) {
    for (String line : lines) {
      willType(line).press(":");
    }
    return this;
  }

  /** Prepares the answer to the next prompt; with none, the player cancels it. */
  public TestPlayer willType(String line) {
    terminal.answerNextPrompt(line);
    return this;
  }

  /** Clicks on the first place where the screen shows this text. */
  public TestPlayer click(String text) {
    List<String> lines = lines();
    for (int row = 0; row < lines.size(); row++) {
      if (lines.get(row).contains(text)) {
        return send(new Event.Mouse(Event.Gesture.PRESS, lines.get(row).indexOf(text), row))
            .settle();
      }
    }
    throw new AssertionError("No \"" + text + "\" on\n" + screen());
  }

  public TestPlayer resize(int columns, int rows) {
    terminal.resize(columns, rows);
    return send(Event.Signal.TICK);
  }

  /** Delivers an event and gets the frame after it, without waiting for a run to end. */
  public TestPlayer send(Event event) {
    terminal.send(event);
    while (playing && !terminal.isUpToDate()) {
      playing = app.turn();
    }
    return this;
  }

  /** Lets the app do one turn of whatever it has under way. */
  public TestPlayer tick() {
    playing = playing && app.turn();
    return this;
  }

  /** Lets the app work until it waits for nothing but a key. */
  public TestPlayer settle() {
    do {
      tick();
    } while (playing && !terminal.isIdle());
    return this;
  }

  /** Hangs up, which stops whatever is running in the background. */
  public void leave() {
    terminal.send(Event.Signal.CLOSED);
    app.run();
  }

  public CommandTable commands() {
    return app.commands();
  }

  public boolean playing() {
    return playing;
  }

  public Picture picture() {
    return terminal.shown();
  }

  public List<String> lines() {
    return terminal.shown().lines();
  }

  public String screen() {
    return String.join("\n", lines());
  }
}
