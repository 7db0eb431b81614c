package gridsweep.app.assembly;

import gridsweep.app.EventLoop;
import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.app.UserTerminal;
import gridsweep.app.home.GameNavigator;
import gridsweep.app.home.GameSettings;
import gridsweep.app.home.LessonList;
import gridsweep.app.lab.screen.LabScreen;
import gridsweep.command.CommandTable;
import gridsweep.feature.Labs;
import gridsweep.feature.drafts.ui.DraftsScreen;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.PlayerProgress;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.time.Clock;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One user's run of the full-screen app. */
public final class App {
  /** A server's limit on memory, checked after each event. */
  public interface MemoryLimit {
    /** Returns what to tell the user if this many bytes are too many. */
    Optional<String> check(long bytes);
  }

  private final Navigator navigator;
  private final EventLoop loop;
  private final UserContext context;
  private final PlayerProgress progress;

  /** Opens with the built-in lessons, and progress that is stored nowhere. */
  public App(UserTerminal terminal, UserContext user, @Nullable World world) {
    this(
        terminal,
        user,
        new GameSettings(
            LessonList::builtIn, PlayerProgress.inMemory("you", 0), Clock.systemUTC(), false),
        world);
  }

  /** Opens at home, or straight into the lab if there is a world. */
  public App(
      UserTerminal terminal, UserContext user, GameSettings gameSettings, @Nullable World world) {
    navigator = new Navigator(terminal, self -> openLab(self, world));
    loop = new EventLoop(terminal, navigator, user.foreground());
    context = user.withLoop(loop.forLab());
    GameNavigator game = new GameNavigator(navigator, context, gameSettings);
    navigator.addGlobalCommands(game.commands());
    progress = gameSettings.progress();
    navigator.beforeQuitting(() -> progress.flush() ? Optional.empty() : progress.notice());
    if (world == null) {
      game.showHome();
    } else {
      navigator.showLab();
      navigator.say(world.introduction());
    }
    DraftsScreen.offer(navigator, user.drafts());
  }

  private Screen openLab(Navigator self, @Nullable World world) {
    World first = Objects.requireNonNullElseGet(world, () -> firstWorld(context.worlds()));
    return new LabScreen(self, Labs.open(context, first));
  }

  private static World firstWorld(Worlds worlds) {
    return Stream.concat(Stream.of(Labs.FIRST_WORLD), worlds.names().stream())
        .map(Worlds::builtIn)
        .filter(world -> worlds.whyClosed(world).isEmpty())
        .findFirst()
        .orElseGet(() -> Worlds.builtIn(Labs.FIRST_WORLD));
  }

  /** Runs a command as if the user had typed it. */
  public void perform(String line) {
    navigator.perform(line);
  }

  public CommandTable commands() {
    return navigator.commands();
  }

  /** Runs until the user quits or the terminal goes. */
  public void run() {
    run(bytes -> Optional.empty());
  }

  /** Runs likewise, but goes back a screen whenever it holds more memory than the limit allows. */
  public void run(MemoryLimit limit) {
    try {
      while (turn()) {
        limit.check(navigator.bytes()).ifPresent(this::stopActivity);
      }
    } finally {
      navigator.close();
      progress.flush();
    }
  }

  private void stopActivity(String reason) {
    navigator.perform("back");
    navigator.say(reason, Role.BAD);
    loop.drawSoon();
  }

  /** Deals with one event, and tells whether the run goes on. */
  public boolean turn() {
    loop.turn();
    return !navigator.finished();
  }
}
