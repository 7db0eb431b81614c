package gridsweep.feature.play.ui;

import gridsweep.app.Event;
import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.Cursor;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.InspectorPanel;
import gridsweep.app.lab.LabPage;
import gridsweep.app.lab.Layout;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.Panels;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.command.Topic;
import gridsweep.feature.play.Autopilot;
import gridsweep.feature.play.Play;
import gridsweep.feature.play.PlayText;
import gridsweep.feature.play.PlayerView;
import gridsweep.feature.play.Review;
import gridsweep.feature.play.widget.ActionBar;
import gridsweep.feature.play.widget.PlayCells;
import gridsweep.lab.run.Inspection;
import gridsweep.solver.mc.Prediction;
import gridsweep.view.board.BoardPanels;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Rect;
import gridsweep.view.canvas.Widget;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.Role;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Play: the board with the agent, its actions, the moves or their review, and the inspector. */
public final class PlayPage implements LabPage {
  private final Play play;
  private final Cursor cursor;
  private final ActionBar bar;
  private final UnaryOperator<String> enter;
  private int followed = -1;
  private final Panels panels = new Panels();

  public PlayPage(Play play, PageContext context) {
    this.play = play;
    cursor = context.cursor();
    bar = new ActionBar(play);
    enter = line -> context.navigator().execute(line);
    if (!play.world().board().directions().isEmpty()) {
      cursor.viewport().zoomToCells();
    }
  }

  static Role roleOf(double gain) {
    return gain > 0 ? Role.GOOD : gain < 0 ? Role.BAD : Role.DIM;
  }

  @Override
  public List<String> description() {
    List<String> parts = new ArrayList<>();
    parts.add(play.autopilot().map(pilot -> "autopilot " + pilot.label()).orElse("you play"));
    play.timeLimit().ifPresent(limit -> parts.add("limit " + Numbers.count(limit)));
    List<String> parameters = Heading.parameters(play.world());
    parts.addAll(play.visibility().showsDynamics() ? parameters : parameters.subList(0, 1));
    return parts;
  }

  @Override
  public String position() {
    return play.autopilot()
        .map(
            pilot ->
                (pilot.running() ? "► " : "")
                    + "episode "
                    + Numbers.count(pilot.sampler().rounds()))
        .orElse(
            "episode "
                + Numbers.count(play.number())
                + " · move "
                + Numbers.count(play.shownMoves()));
  }

  @Override
  public void draw(Canvas canvas) {
    PlayerView view = new PlayerView(play);
    int focus = play.flow() < 0 ? play.agent() : play.episode().state(play.flow());
    if (focus != followed) {
      followed = focus;
      cursor.show(false);
    }
    if (!cursor.shown()) {
      cursor.follow(focus);
    }
    Optional<Review> review =
        view.reviews() && !play.animating() && play.autopilot().isEmpty()
            ? play.optimum().solution().map(optimum -> play.review(play.episode()))
            : Optional.empty();
    int blunder =
        review
            .flatMap(each -> each.mistakes().stream().findFirst())
            .map(Review.ReviewedMove::state)
            .orElse(-1);
    Layout layout = layout(new Rect(0, 0, canvas.width(), canvas.height() - 1));
    heatmap(view, blunder).draw(canvas.region(layout.board()));
    firstPanel(review).draw(canvas.region(layout.first()));
    new InspectorPanel(inspection(view, focus)).draw(canvas.region(layout.second()));
    Canvas bottom = canvas.region(0, canvas.height() - 1, canvas.width(), 1);
    if (underWay()) {
      bar.draw(bottom);
    }
  }

  private Heatmap heatmap(PlayerView view, int blunder) {
    PlayCells cells = new PlayCells(play, view, blunder);
    return new Heatmap(
        play.world(), cells, cells.scale(), cursor.viewport(), play.visibility().title());
  }

  /** Shares the column beside the board evenly, because a histogram needs more than a chart. */
  private Layout layout(Rect area) {
    Layout usual = panels.layout(area, play.world().board());
    Rect first = usual.first();
    if (first.width() == 0 || first.y() > area.y()) {
      return usual;
    }
    List<Rect> halves = new Rect(first.x(), area.y(), first.width(), area.height()).splitRows(2);
    return new Layout(usual.board(), halves.get(0), halves.get(1));
  }

  private Widget firstPanel(Optional<Review> review) {
    if (play.autopilot().isPresent()) {
      return canvas -> drawAutopilot(canvas, play.autopilot().get());
    }
    return review.<Widget>map(each -> new ReviewPanel(play, each)).orElse(new MovesPanel(play));
  }

  private static void drawAutopilot(Canvas canvas, Autopilot pilot) {
    Canvas inside = canvas.panel("the " + pilot.label() + " policy plays");
    Prediction sampler = pilot.sampler();
    int y =
        inside.paragraph(
            0,
            Numbers.count(sampler.rounds(), "episode")
                + ", "
                + Numbers.count(sampler.steps(), "move"),
            Role.STRONG);
    y =
        sampler.cutEpisodes() == 0
            ? y
            : inside.paragraph(
                y,
                Numbers.count(sampler.cutEpisodes())
                    + " cut at move "
                    + Numbers.count(sampler.maxSteps()),
                Role.WARNING);
    inside.paragraph(
        y + 1,
        "T plays 1,000 more, and O plays 1,000 optimally. Your own returns come back when you play on.",
        Role.DIM);
  }

  private Inspection inspection(PlayerView view, int focus) {
    if (!cursor.shown()) {
      // A terminal cell has no estimate, so show the start, whose estimate has just changed.
      boolean atTheEnd = play.over() && !play.animating();
      return view.inspect(
          atTheEnd || play.world().model().terminal(focus) ? play.episode().state(0) : focus);
    }
    Viewport at = cursor.viewport();
    if (play.hidden(at.layer(), at.row(), at.column())) {
      return PlayerView.FOGGED;
    }
    return cursor.state() < 0 ? InspectorPanel.NO_STATE : view.inspect(cursor.state());
  }

  private boolean underWay() {
    return !play.over()
        && !play.animating()
        && play.autopilot().filter(Autopilot::running).isEmpty();
  }

  @Override
  public List<Command> commands() {
    if (play.animating()) {
      return List.of(
          Command.of("skip", "Skip to the result", arguments -> play.skip())
              .listed(Topic.RUN, "skip ahead")
              .key("Enter", "skip")
              .key("Space", ""));
    }
    return underWay() ? bar.commands(enter) : List.of();
  }

  @Override
  public List<Command> furtherCommands() {
    List<Command> rows = new ArrayList<>();
    rows.add(
        Command.of("look WHERE", "Inspect another cell", this::look)
            .listed(Topic.LOOK, "inspect a cell")
            .when(() -> !play.animating())
            .arrows("inspect")
            .key("H", "left", "")
            .key("J", "down", "")
            .key("K", "up", "")
            .key("L", "right", "")
            .key("Shift-Left", "left", "")
            .key("Shift-Down", "down", "")
            .key("Shift-Up", "up", "")
            .key("Shift-Right", "right", ""));
    rows.add(cursor.zoom());
    rows.add(panels.command());
    return rows;
  }

  private String look(Arguments arguments) {
    Direction way = arguments.choice(List.of(Direction.values()), Direction::label);
    if (!cursor.shown()) {
      cursor.select(play.agent());
    }
    cursor.viewport().moveCursor(play.world().board(), way.rowStep(), way.columnStep());
    return "";
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    cursor.mouse(mouse);
  }

  @Override
  public List<List<String>> table(CellFormat format) {
    PlayerView view = new PlayerView(play);
    return new PlayText(play).table(state -> format.number(view.value(state)));
  }

  @Override
  public List<FigurePanel> figure() {
    return BoardPanels.of(heatmap(new PlayerView(play), -1));
  }
}
