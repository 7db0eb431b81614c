package gridsweep.app.lab;

import gridsweep.app.Event;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.command.Topic;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.lab.commands.InspectCommands;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.run.Inspection;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.View;
import gridsweep.lab.run.View.ViewKind;
import gridsweep.solver.Backup;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.view.board.BackupDiagram;
import gridsweep.view.board.BoardPanels;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.canvas.Widget;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.Role;
import gridsweep.world.board.GraphBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;

/** The run: its heatmap, the inspector, and the chart of its error. */
public final class RunPage implements LabPage {
  private final PageContext context;
  private final Lab lab;
  private final Cursor cursor;
  private final Panels panels = new Panels();
  private boolean diagram;

  public RunPage(PageContext context) {
    this.context = context;
    this.lab = context.lab();
    this.cursor = context.cursor();
  }

  @Override
  public List<String> description() {
    return Heading.describe(lab.experiment().run().description(), lab.world());
  }

  @Override
  public String position() {
    Experiment experiment = lab.experiment();
    long steps = experiment.solver().stepsInRound();
    return (lab.running() ? "► " : "")
        + experiment.run().units().round()
        + " "
        + Numbers.count(experiment.rounds())
        + (steps == 0 ? "" : " + " + Numbers.count(steps));
  }

  @Override
  public void draw(Canvas canvas) {
    Layout layout = panels.layout(canvas.area(), lab.world().board());
    Run run = lab.experiment().run();
    Inspection inspection = inspection(run, InspectorPanel.rowsFor(layout.first().height()));
    // Marks that raced across the board would only flicker.
    boolean racing = lab.running() && !lab.speed().inSteps();
    View view = lab.views().current();
    Set<Integer> reads = racing && !cursor.shown() ? Set.of() : inspection.reads();
    RunCells cells =
        new RunCells(lab.recording(), view, racing ? -1 : run.nextState(), reads)
            .lighting(
                reads.isEmpty() || (run.nextState() < 0 && !cursor.shown())
                    ? null
                    : inspection.backup());
    boolean listed = lab.world().board() instanceof GraphBoard;
    if (!cursor.shown()
        && !racing
        && (listed || run.solver().stepsInRound() > 0)
        && run.nextState() >= 0) {
      cursor.follow(run.nextState());
    }
    String title = view.title() + (run.phase().isEmpty() ? "" : " · " + run.phase());

    Canvas frame = canvas.region(layout.board());
    cells.heatmap(cursor.viewport(), title).draw(frame);
    if (cursor.viewport().hidesNumbers()) {
      offerZoom(frame.region(0, 0, frame.width() - 2, 1), title, view);
    }
    Rect first = layout.first();
    int state = inspected(run);
    if (!diagram || state < 0 || lab.world().model().terminal(state)) {
      new InspectorPanel(inspection).draw(canvas.region(first));
      secondPanel(view).draw(canvas.region(layout.second()));
    } else if (first.y() == layout.second().y()) {
      // Under the board there is little height, so the tree takes the chart's width too.
      diagram(run, state, inspection)
          .draw(canvas.region(first.x(), first.y(), canvas.width(), first.height()));
    } else {
      diagram(run, state, inspection).draw(canvas.region(first));
      secondPanel(view).draw(canvas.region(layout.second()));
    }
  }

  private static void offerZoom(Canvas border, String title, View view) {
    String gain = view.kind() == ViewKind.ACTION_VALUES ? " shows every q " : " shows numbers ";
    Line offer = Line.of(" +", Role.KEY).then(gain, Role.DIM);
    if (view.kind() != ViewKind.POLICY && title.length() + 4 + offer.width() <= border.width()) {
      border.textRight(0, offer);
    }
  }

  private int inspected(Run run) {
    Model model = lab.world().model();
    int start = model.starts() > 0 ? model.start(0) : 0;
    return cursor.shown() ? cursor.state() : run.nextState() < 0 ? start : run.nextState();
  }

  /** A method that makes no Bellman backups gets the one that its values would give. */
  private BackupDiagram diagram(Run run, int state, Inspection inspection) {
    Model model = lab.world().model();
    Backup own = inspection.backup();
    if (own != null) {
      return new BackupDiagram(model, own, inspection.title());
    }
    IntToDoubleFunction values = s -> Double.isNaN(run.shownValue(s)) ? 0 : run.shownValue(s);
    String title = "if " + model.stateName(state) + " were backed up";
    return new BackupDiagram(model, Bellman.explain(model, values, run.target(), state), title);
  }

  private Inspection inspection(Run run, int rows) {
    int state = inspected(run);
    return state < 0 ? InspectorPanel.NO_STATE : lab.experiment().inspect(state, rows);
  }

  private Widget secondPanel(View view) {
    boolean queued = view.name().equals("bellman") && !lab.experiment().run().queue(1).isEmpty();
    return queued ? new QueuePanel(lab.experiment(), view) : new CurvePanel(lab.recording());
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.of("here", "Back up the cell under the cursor", arguments -> backUpHere())
            .listed(Topic.RUN, "back up this cell")
            .when(
                () ->
                    cursor.state() >= 0
                        && !lab.experiment().run().units().equals(Run.Units.EPISODES))
            .key("x", "back up this"));
  }

  @Override
  public List<Command> furtherCommands() {
    List<Command> rows = new ArrayList<>();
    rows.add(
        Command.of("worlds", "Choose a world from previews", arguments -> pickWorld())
            .listed(Topic.CHANGE, "world")
            .key("w", "world"));
    rows.addAll(cursor.moves());
    rows.add(cursor.zoom());
    rows.add(panels.command());
    rows.add(
        Command.of(
                "diagram", "Show the backup as a tree, or as a table", arguments -> toggleDiagram())
            .listed(Topic.OPEN, "backup diagram")
            .key("D", ""));
    rows.add(
        Command.of("deselect", "Follow the next backup again", arguments -> deselect())
            .listed(Topic.LOOK, "drop the cursor")
            .when(cursor::shown)
            .key("Esc", ""));
    return rows;
  }

  private String toggleDiagram() {
    diagram = !diagram;
    panels.show();
    return diagram
        ? "Dots are actions, with their q. Under them: chance, reward, next state, value."
        : "";
  }

  private String backUpHere() {
    String name = lab.world().model().stateName(cursor.state());
    return context.navigator().execute("backup " + Arguments.quote(name));
  }

  private String pickWorld() {
    context.navigator().open(new WorldPicker(context.navigator(), lab));
    return "";
  }

  private String deselect() {
    cursor.show(false);
    return "";
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    cursor.mouse(mouse);
  }

  @Override
  public List<List<String>> table(CellFormat format) {
    View view = lab.views().current();
    RunCells cells = new RunCells(lab);
    List<List<String>> table =
        BoardTable.of(
            lab.world().board(),
            view.kind() == ViewKind.POLICY
                ? state -> format.actions(lab.world().model(), state, cells.actions(state))
                : InspectCommands.text(lab.recording(), view, format.decimals()));
    if (lab.world().board() instanceof GraphBoard) {
      table.set(0, List.of("state", view.kind() == ViewKind.POLICY ? "action" : "value"));
    }
    return table;
  }

  @Override
  public List<FigurePanel> figure() {
    return BoardPanels.of(heatmap());
  }

  /** Returns the board with nothing marked on it. */
  public Heatmap heatmap() {
    return new RunCells(lab).heatmap(new Viewport(), lab.views().current().title());
  }

  @Override
  public Optional<PageChart> chart() {
    lab.recording().measureIfCheap();
    List<List<String>> points = new ArrayList<>(List.of(CurvePanel.COLUMNS));
    lab.recording().points().forEach(point -> points.add(CurvePanel.row(point)));
    return Optional.of(
        new PageChart(
            List.of(new CurvePanel(lab.recording()).chart().panel("largest true error")), points));
  }
}
