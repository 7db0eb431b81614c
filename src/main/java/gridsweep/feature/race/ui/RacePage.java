package gridsweep.feature.race.ui;

import gridsweep.app.Event;
import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.LabPage;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.RunCells;
import gridsweep.app.lab.SideBySide;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Topic;
import gridsweep.feature.race.Lane;
import gridsweep.feature.race.Race;
import gridsweep.feature.race.RaceEntry;
import gridsweep.feature.race.Standings;
import gridsweep.lab.Lab;
import gridsweep.lab.Views;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.Method;
import gridsweep.lab.run.View;
import gridsweep.solver.dp.Order;
import gridsweep.view.board.BoardPanels;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.chart.Chart;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Role;
import gridsweep.world.board.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A heatmap for each lane, above one chart of true error against work, and the table. */
public final class RacePage implements LabPage {
  /** From this height the table has room beside the maps; below it, it takes their place. */
  private static final int ROOM_FOR_ALL = 30;

  private static final List<Order> ORDERS = List.of(Order.values());

  private final Race race;
  private final Lab lab;
  private final PageContext context;
  private final List<Viewport> viewports =
      Stream.generate(Viewport::new).limit(Race.MOST_LANES).toList();
  private final List<Rect> places = new ArrayList<>();
  private int chosen;
  private boolean table;
  private boolean wasOver;

  public RacePage(Race race, PageContext context) {
    this.race = race;
    lab = context.lab();
    this.context = context;
  }

  @Override
  public List<String> description() {
    List<String> parts = new ArrayList<>(List.of("race"));
    if (race.entries().stream().map(RaceEntry::method).distinct().count() == 1) {
      parts.add(race.lanes().get(0).experiment().run().description().get(0));
    }
    return Heading.describe(parts, lab.world());
  }

  @Override
  public String position() {
    return (race.running() ? "► " : "") + Standings.count(race.given()) + " " + race.unit().label();
  }

  private int chosen() {
    return Math.min(chosen, race.lanes().size() - 1);
  }

  @Override
  public void draw(Canvas canvas) {
    if (race.over() != wasOver) {
      wasOver = race.over();
      table = wasOver;
    }
    boolean roomy = canvas.height() >= ROOM_FOR_ALL;
    StandingsPanel standings = new StandingsPanel(race.standings());
    int width = canvas.width();
    int tableHeight = roomy || table ? standings.height() : 0;
    int rest = canvas.height() - tableHeight;
    int mapsHeight = roomy || !table ? mapsHeight(new Rect(0, 0, width, rest * 3 / 5)) : 0;
    drawMaps(canvas.region(0, 0, width, mapsHeight));
    new RaceChart(race).draw(canvas.region(0, mapsHeight, width, rest - mapsHeight));
    standings.draw(canvas.region(0, rest, width, tableHeight));
  }

  /** Gives the chart the rows that would not make the maps' cells any taller. */
  private int mapsHeight(Rect most) {
    Board board = lab.world().board();
    Rect tile = SideBySide.arrange(most, board, race.lanes().size()).get(0);
    int cell = (tile.height() - 2) / board.rows();
    return cell == 0 || board.needsLabels()
        ? most.height()
        : most.height() / tile.height() * (cell * board.rows() + 2);
  }

  private RunCells cells(Lane lane) {
    View view = Views.named(lab.views().current().name(), lane.experiment());
    return new RunCells(lane.experiment(), lane.accuracy(), view, -1, Set.of());
  }

  private ColourScale sharedScale() {
    return race.lanes().stream()
        .map(lane -> cells(lane).scale())
        .reduce(ColourScale::and)
        .orElseThrow();
  }

  @Override
  public List<FigurePanel> figure() {
    ColourScale scale = sharedScale();
    List<Heatmap> maps =
        race.lanes().stream()
            .map(lane -> new Heatmap(lab.world(), cells(lane), scale, new Viewport(), lane.name()))
            .toList();
    List<FigurePanel> panels = new ArrayList<>(BoardPanels.of(maps));
    panels.add(new RaceChart(race).panel());
    return panels;
  }

  private void drawMaps(Canvas canvas) {
    List<Lane> lanes = race.lanes();
    List<Rect> tiles = SideBySide.arrange(canvas.area(), lab.world().board(), lanes.size());
    List<RunCells> cells = lanes.stream().map(this::cells).toList();
    ColourScale scale = sharedScale();
    List<Lane> finishers = race.standings().finishers();
    places.clear();
    for (int i = 0; i < lanes.size(); i++) {
      Lane lane = lanes.get(i);
      String result =
          lane.exact() ? " ✓" + (lane.spent() == finishers.get(0).spent() ? " first" : "") : "";
      Canvas tile = canvas.region(tiles.get(i));
      new Heatmap(lab.world(), cells.get(i), scale, viewports.get(i), "").draw(tile);
      Line title =
          Line.of(i == chosen() ? "►" : " ", Role.KEY)
              .then(Chart.symbol(i) + " " + lane.name(), Role.series(i))
              .then(result + " ", Role.GOOD);
      tile.text(1, 0, title.fit(tile.width() - 2));
      places.add(tile.bounds());
    }
  }

  @Override
  public List<Command> furtherCommands() {
    return List.of(
        Command.of("choose [N]", "Choose the lane that o, a and d change", this::choose)
            .listed(Topic.CHANGE, "choose a lane")
            .key("Tab", "lane")
            .key("Right", "")
            .key("Left", "previous", ""),
        Command.of("reorder", "The chosen lane's next order", arguments -> nextOrder())
            .listed(Topic.CHANGE, "its order")
            .key("o", "order"),
        Command.of("swap [previous]", "The chosen lane's next algorithm", this::nextMethod)
            .listed(Topic.CHANGE, "its algorithm")
            .key("a", "")
            .key("A", "previous", ""),
        Command.of("add", "Add a lane", arguments -> add())
            .listed(Topic.CHANGE, "add a lane")
            .key("I", ""),
        Command.of("drop", "Drop the chosen lane", arguments -> put("none"))
            .listed(Topic.CHANGE, "drop the lane")
            .key("Delete", "")
            .key("Backspace", ""),
        Command.of("table", "The table in place of the maps, or back", arguments -> toggleTable())
            .listed(Topic.LOOK, "table or maps")
            .key("t", () -> table ? "maps" : "table"));
  }

  private String choose(Arguments arguments) {
    List<Integer> lanes = IntStream.range(0, race.lanes().size()).boxed().toList();
    chosen = arguments.choiceOrNext(lanes, lane -> String.valueOf(lane + 1), chosen());
    table = false;
    return "Lane " + (chosen + 1) + ": o and a change it, Delete drops it, I inserts another.";
  }

  private RaceEntry entry() {
    return race.entries().get(chosen());
  }

  private String nextOrder() {
    return put(ORDERS.get((ORDERS.indexOf(entry().order()) + 1) % ORDERS.size()).label());
  }

  private String nextMethod(Arguments arguments) {
    return put(arguments.choiceOrNext(Methods.ALL, Method::name, entry().method()).name());
  }

  private String put(String word) {
    return context.navigator().execute("lane " + (chosen() + 1) + " " + word);
  }

  private String add() {
    if (race.lanes().size() == Race.MOST_LANES) {
      throw new CommandException("A race has at most four lanes.");
    }
    List<Order> taken = race.entries().stream().map(RaceEntry::order).toList();
    Order free = ORDERS.stream().filter(order -> !taken.contains(order)).findFirst().orElseThrow();
    RaceEntry added = new RaceEntry(race.entries().get(0).method(), free);
    String reply = context.navigator().execute("lane " + (taken.size() + 1) + " " + added.word());
    chosen = taken.size();
    return reply;
  }

  private String toggleTable() {
    table = !table;
    return "";
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    IntStream.range(0, places.size())
        .filter(lane -> places.get(lane).contains(mouse.column(), mouse.row()))
        .forEach(lane -> chosen = lane);
  }

  @Override
  public List<List<String>> table(CellFormat format) {
    return race.standings().table(String::valueOf);
  }

  @Override
  public Optional<PageChart> chart() {
    RaceChart chart = new RaceChart(race);
    return Optional.of(new PageChart(List.of(chart.panel()), chart.table()));
  }
}
