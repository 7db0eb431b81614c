package gridsweep.app.home;

import gridsweep.app.Event;
import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.app.TextScreen;
import gridsweep.app.lab.Heading;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.lab.experiment.TrueValuesCache;
import gridsweep.view.canvas.Canvas;
import gridsweep.world.board.Direction;
import java.util.List;

/** A map to choose from, above a card about the selected item. Nothing on it is locked. */
final class LevelMapScreen implements Screen {
  private static final int LEAST_CARD_ROWS = 5;
  private static final int ROOMY_CARD_ROWS = 12;

  private final Navigator navigator;
  private final GameNavigator game;
  private final LevelMap levels;
  private final LevelMapView map;
  private final TrueValuesCache truths;
  private MapItem next;
  private MapItemCard card;

  LevelMapScreen(Navigator navigator, GameNavigator game, LevelMap levels) {
    this.navigator = navigator;
    this.game = game;
    this.levels = levels;
    truths = new TrueValuesCache(game.user());
    next = levels.next().get();
    map = new LevelMapView(levels.sections(), next, game.progress());
    card = new MapItemCard(next, game);
  }

  private MapItemCard card() {
    // A player who comes back from a run of lessons finds the selection where they have got to.
    if (!levels.next().get().equals(next)) {
      next = levels.next().get();
      map.select(next);
    }
    if (!card.describes(map.selected())) {
      card = new MapItemCard(map.selected(), game);
    }
    return card;
  }

  @Override
  public void draw(Canvas canvas) {
    MapItemCard shown = card();
    new Heading(levels.title(), List.of(), levels.summary().get()).draw(canvas);
    int room = canvas.height() - 1;
    int spaced = 3 * map.rows();
    int rows =
        spaced + 1 + ROOMY_CARD_ROWS <= room
            ? spaced
            : Math.min(2 * map.rows(), room - LEAST_CARD_ROWS);
    int gap = rows + LEAST_CARD_ROWS < room ? 1 : 0;
    map.draw(canvas.region(2, 1 + gap, canvas.width() - 4, rows), next);
    shown.draw(canvas.region(0, 1 + gap + rows, canvas.width(), room - gap - rows), truths);
  }

  @Override
  public String persistentWarning() {
    return game.progress().notice().orElse("");
  }

  @Override
  public CommandTable commands() {
    return new CommandTable(
        Command.of("choose", "Play the marked one", arguments -> play())
            .key("Enter", "play")
            .key("Space", ""),
        Command.of("select WAY", "Move over the map", this::select).arrows("choose"),
        Command.of("leaders", "The class's leaderboard", arguments -> showLeaders())
            .when(() -> card().leaderboard().isPresent())
            .key("t", "leaderboard"));
  }

  private String play() {
    map.selected().play().run();
    return "";
  }

  private String select(Arguments arguments) {
    map.move(arguments.choice(Direction.STRAIGHT, Direction::label));
    navigator.say("");
    return "";
  }

  private String showLeaders() {
    card = new MapItemCard(map.selected(), game);
    Leaderboard board = card.leaderboard().orElseThrow();
    navigator.open(new TextScreen(navigator, map.selected().title(), width -> board.all()));
    return "";
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    if (mouse.wheel() != 0) {
      map.move(mouse.wheel() < 0 ? Direction.UP : Direction.DOWN);
    } else if (mouse.gesture() == Event.Gesture.PRESS) {
      map.under(mouse).ifPresent(this::click);
    }
  }

  private void click(MapItem item) {
    if (item.equals(map.selected())) {
      navigator.perform("choose");
    } else {
      map.select(item);
    }
  }

  @Override
  public void close() {
    truths.clear();
  }
}
