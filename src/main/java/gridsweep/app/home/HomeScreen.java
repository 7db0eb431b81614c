package gridsweep.app.home;

import gridsweep.app.Event;
import gridsweep.app.Menu;
import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.app.UserTerminal;
import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Where the app opens. One Enter leads into the next lesson. */
final class HomeScreen implements Screen {
  private static final long MILLIS_A_SWEEP = 33;
  private static final int MENU_WIDTH = 68;

  /** The rows under the banner: the motto and the gaps around the menu. */
  private static final int MOTTO_ROWS = 5;

  private enum MenuItem {
    ASSIGNMENTS,
    CONTINUE,
    CAMPAIGN,
    CHALLENGES,
    LAB
  }

  private final Navigator navigator;
  private final GameNavigator game;
  private final Banner banner = new Banner();
  private List<MenuItem> items;
  private Menu<MenuItem> menu;
  private boolean shownLoaded;

  HomeScreen(Navigator navigator, GameNavigator game) {
    this.navigator = navigator;
    this.game = game;
    items = currentItems();
    menu = new Menu<>(items, 0);
  }

  private List<MenuItem> currentItems() {
    return Stream.of(MenuItem.values())
        .filter(item -> item != MenuItem.ASSIGNMENTS || !game.syllabus().assignments().isEmpty())
        .toList();
  }

  @Override
  public void draw(Canvas canvas) {
    shownLoaded = game.loaded();
    if (!items.equals(currentItems())) {
      items = currentItems();
      menu = new Menu<>(items, items.indexOf(menu.selected()));
    }
    int menuRows = 2 * items.size() - 1;
    int lowerRows = menuRows + MOTTO_ROWS;
    int tall = banner.height(canvas.width());
    tall = tall + lowerRows > canvas.height() ? banner.height(0) : tall;
    // The gap under the menu can go before the banner does.
    tall = tall + lowerRows - 1 > canvas.height() || canvas.width() < 80 ? 0 : tall;
    int top = Math.max(0, (canvas.height() - tall - lowerRows) / 2);
    banner.draw(canvas.region(0, top, canvas.width(), tall));
    int y = top + tall + 1;
    canvas.textCentred(y - 1, tall == 0 ? "gridsweep" : "", Role.KEY);
    canvas.textCentred(y, "Learn dynamic programming and Monte Carlo by playing.", Role.STRONG);
    int width = Math.min(MENU_WIDTH, canvas.width() - 2);
    menu.draw(canvas.region((canvas.width() - width) / 2, y + 3, width, menuRows), 2, this::label);
  }

  private Line label(MenuItem item) {
    boolean begun = shownLoaded && game.progress().lastLesson().isPresent();
    String name =
        switch (item) {
          case ASSIGNMENTS -> "Assignments";
          case CONTINUE -> begun ? "Continue" : "Play";
          case CAMPAIGN -> "Campaign";
          case CHALLENGES -> "Challenges";
          case LAB -> "Free lab";
        };
    return Line.of(String.format(Locale.ROOT, "%-13s", name), Role.STRONG)
        .then(detail(item), Role.DIM);
  }

  private String detail(MenuItem item) {
    return switch (item) {
      case ASSIGNMENTS ->
          shownLoaded
              ? game.mostPressing()
                  .map(status -> status.assignment().name() + ": " + status.summary())
                  .orElse("")
              : "";
      case CONTINUE -> shownLoaded ? game.lessons().next(game.progress()).title() : "";
      case CAMPAIGN -> shownLoaded ? game.lessons().summary(game.progress()) : "";
      case CHALLENGES -> {
        Daily daily = game.today();
        String today = daily.challenge().title() + (shownLoaded && daily.won() ? " ✓" : "");
        int streak = shownLoaded ? daily.streak() : 0;
        yield (streak > 0 ? "Streak " + streak : "Endless puzzles") + " · today's: " + today;
      }
      case LAB -> "Any algorithm on any world, one backup at a time";
    };
  }

  @Override
  public String persistentWarning() {
    return game.loaded() ? game.progress().notice().orElse("") : "";
  }

  @Override
  public CommandTable commands() {
    return new CommandTable(
        Command.of("choose", "Open the marked line", arguments -> choose())
            .key("Enter", () -> menu.selected() == MenuItem.CONTINUE ? "play" : "open")
            .key("Space", ""),
        menu.command());
  }

  private String choose() {
    return switch (menu.selected()) {
      case ASSIGNMENTS -> navigator.execute("assignments");
      case CONTINUE -> game.play(game.lessons().next(game.progress()));
      case CAMPAIGN -> navigator.execute("lesson");
      case CHALLENGES -> navigator.execute("challenge");
      case LAB -> navigator.execute("lab");
    };
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    menu.mouse(mouse);
    if (menu.isOnItem(mouse)) {
      navigator.perform("choose");
    }
  }

  @Override
  public long millisUntilDue() {
    return banner.solved() && shownLoaded ? UserTerminal.FOREVER : MILLIS_A_SWEEP;
  }

  /** Work begins only after the first frame, which therefore waits for no loading. */
  @Override
  public String work() {
    game.load();
    if (!banner.solved()) {
      banner.sweep();
    }
    return "";
  }
}
