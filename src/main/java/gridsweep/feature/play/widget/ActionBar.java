package gridsweep.feature.play.widget;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.command.Topic;
import gridsweep.feature.play.Play;
import gridsweep.feature.play.PlayerView;
import gridsweep.solver.Model;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import gridsweep.world.Actions;
import gridsweep.world.board.Direction;
import gridsweep.world.board.TrackBoard;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The agent's actions in one row, and the keys that take them. */
public final class ActionBar implements Widget {
  private static final int DIGITS = 9;
  private static final int BIG_STEP = 10;

  /** The diagonals lie where they do on a numeric keypad, with Num Lock on or off. */
  private static final Map<Direction, List<String>> CORNERS =
      Map.of(
          Direction.UP_LEFT, List.of("7", "Home"),
          Direction.UP_RIGHT, List.of("9", "PgUp"),
          Direction.DOWN_LEFT, List.of("1", "End"),
          Direction.DOWN_RIGHT, List.of("3", "PgDn"));

  private final Play play;
  private final Model model;

  /** By name, so that a stake or a move of cars stays chosen from one state to the next. */
  private String chosen = "0";

  public ActionBar(Play play) {
    this.play = play;
    model = play.world().model();
  }

  private int actions() {
    return model.actions(play.agent());
  }

  private String name(int action) {
    return model.actionName(play.agent(), action);
  }

  /** Tells whether the arrows move the agent, and do not choose from a list. */
  private boolean steers() {
    return PlayerView.directions(model, play.agent()).size() == actions()
        || play.world().board() instanceof TrackBoard
        || (!play.world().board().directions().isEmpty() && actions() == 1);
  }

  /** Digits would be mistaken for actions that are numbers. */
  private boolean numbered() {
    return !steers()
        && actions() <= DIGITS
        && IntStream.range(0, actions()).noneMatch(action -> name(action).matches("-?\\d+"));
  }

  private int selected() {
    int same = model.action(play.agent(), chosen);
    return same >= 0 ? same : 0;
  }

  /** Returns the commands for an episode under way, which enter their moves with {@code enter}. */
  public List<Command> commands(UnaryOperator<String> enter) {
    Command take =
        Command.of(
                "take [ACTION]",
                "Take the marked action, or another",
                arguments -> enter.apply(take(arguments)))
            .listed(Topic.RUN, "take the action");
    if (steers()) {
      for (Direction way : PlayerView.directions(model, play.agent())) {
        for (String key : CORNERS.getOrDefault(way, List.of())) {
          take = take.key(key, way.label(), "");
        }
      }
      for (int action = 0; action < actions(); action++) {
        if (actions() == 1 || Direction.named(name(action)).isEmpty()) {
          take = take.key("Enter", name(action), name(action)).key("Space", name(action), "");
        }
      }
      return List.of(take);
    }
    for (int action = 0; numbered() && action < actions(); action++) {
      take = take.key(Integer.toString(action + 1), Arguments.quote(name(action)), "");
    }
    return List.of(
        Command.of("choose WHERE", "Mark another action; up and down go by ten", this::choose)
            .listed(Topic.RUN, "mark an action")
            .arrows("choose"),
        take.key("Enter", "take").key("Space", ""));
  }

  private String take(Arguments arguments) {
    chosen = arguments.hasNext() ? arguments.word() : name(selected());
    return "go " + Arguments.quote(chosen);
  }

  private String choose(Arguments arguments) {
    Direction way = arguments.choice(List.of(Direction.values()), Direction::label);
    int step = way.columnStep() + way.rowStep() * (actions() > BIG_STEP ? -BIG_STEP : 1);
    chosen = name(Math.max(0, Math.min(actions() - 1, selected() + step)));
    return "";
  }

  @Override
  public void draw(Canvas canvas) {
    PlayerView view = new PlayerView(play);
    Line line =
        Line.of(" " + view.place(play.agent()) + "  ", Role.STRONG).fit(canvas.width() * 2 / 3);
    canvas.text(0, 0, line.then(row(canvas.width() - line.width() - 4)));
  }

  /** Returns as many actions as have room, with a sign on each side where there are more. */
  public Line row(int room) {
    PlayerView view = new PlayerView(play);
    int first = steers() ? 0 : selected();
    int last = first;
    Line row = entry(first, view);
    // Grows outwards from the marked action for as long as it fits.
    for (int width = -1; width < row.width(); ) {
      width = row.width();
      if (last + 1 < actions() && row.width() + entry(last + 1, view).width() <= room) {
        row = row.then(entry(++last, view));
      }
      if (first > 0 && row.width() + entry(first - 1, view).width() <= room) {
        row = entry(--first, view).then(row);
      }
    }
    return Line.of(first > 0 ? "‹" : " ", Role.DIM)
        .then(row)
        .then(last + 1 < actions() ? "›" : "", Role.DIM);
  }

  private Line entry(int action, PlayerView view) {
    double hint = view.hint(action);
    String text =
        Actions.symbol(model, play.agent(), action)
            + (Double.isNaN(hint) ? "" : (steers() ? " " : ": ") + Numbers.fit(hint, 6));
    if (steers()) {
      String key =
          Direction.named(name(action)).map(CORNERS::get).map(keys -> keys.get(0)).orElse("");
      return Line.of(" " + key, Role.KEY).then(text + " ", Role.PLAIN);
    }
    Line key = Line.of(numbered() ? " " + (action + 1) : "", Role.KEY);
    return action == selected()
        ? key.then("[" + text + "]", Role.SELECTED)
        : key.then(" " + text + " ", Role.PLAIN);
  }
}
