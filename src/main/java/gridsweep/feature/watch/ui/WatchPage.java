package gridsweep.feature.watch.ui;

import gridsweep.app.Event;
import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.Cursor;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.LabPage;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.SideBySide;
import gridsweep.app.lab.SolutionCells;
import gridsweep.check.trace.rule.Mismatch;
import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.feature.watch.TraceWatch;
import gridsweep.lab.BoardTable;
import gridsweep.view.board.BoardPanels;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Heatmap;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Rect;
import gridsweep.view.chart.Axis;
import gridsweep.view.chart.Chart;
import gridsweep.view.chart.Series;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The learner's heatmap beside the true one, above the verdict and the error chart. */
public final class WatchPage implements LabPage {
  private final TraceWatch watch;
  private final World world;
  private final Cursor cursor;
  private long followedLine = -1;

  public WatchPage(TraceWatch watch, PageContext context) {
    this.watch = watch;
    world = context.lab().world();
    cursor = context.cursor();
  }

  @Override
  public List<String> description() {
    return Heading.describe(
        watch
            .verdict()
            .map(verdict -> List.of(verdict.methodName(), verdict.manner()))
            .orElse(List.of(watch.file())),
        world);
  }

  @Override
  public String position() {
    String line = (watch.seeking() ? "seeking " : "line ") + Numbers.count(watch.line());
    return line + (watch.following() ? " · live" : " of " + Numbers.count(watch.lastLine()));
  }

  @Override
  public void draw(Canvas canvas) {
    if (followedLine != watch.line()) {
      followedLine = watch.line();
      wrongHere().ifPresent(cursor::follow);
    }
    int below = Math.min(14, Math.max(7, canvas.height() * 2 / 5));
    int above = canvas.height() - below;
    List<Rect> tiles = SideBySide.arrange(new Rect(0, 0, canvas.width(), above), world.board(), 2);
    List<Heatmap> maps = maps();
    // The two share a viewport, and the mouse points into the one that is drawn last.
    maps.get(1).draw(canvas.region(tiles.get(1)));
    maps.get(0).draw(canvas.region(tiles.get(0)));
    int left = canvas.width() * 3 / 5;
    new VerdictPanel(watch).draw(canvas.region(0, above, left, below));
    Canvas plot = canvas.region(left, above, canvas.width() - left, below).box("largest error");
    watch.truth().failure().ifPresent(reason -> plot.paragraph(0, reason, Role.WARNING));
    errorChart().ifPresent(chart -> chart.draw(plot));
  }

  private Optional<Integer> wrongHere() {
    return watch
        .firstWrong()
        .filter(wrong -> wrong.line() == watch.line() && wrong.state() < world.model().states())
        .map(Mismatch::state);
  }

  private List<Heatmap> maps() {
    boolean controls = watch.evaluated().isEmpty();
    Cells theirs =
        watch
            .table()
            .<Cells>map(
                table ->
                    new LearnerCells(
                        table, watch.shownLine().orElse(null), controls, wrongHere().orElse(-1)))
            .orElse(state -> Double.NaN);
    SolutionCells truth = new SolutionCells(watch.truth());
    String whose =
        watch
            .evaluated()
            .map(p -> p.isUniform() ? "the random policy" : "the policy")
            .orElse("the best policy");
    ColourScale scale = truth.scale();
    return List.of(
        new Heatmap(world, theirs, scale, cursor.viewport(), "yours"),
        new Heatmap(
            world,
            controls ? truth : state -> truth.value(state),
            scale,
            cursor.viewport(),
            "true, for " + whose));
  }

  private Optional<double[]> errors() {
    return watch
        .truth()
        .solution()
        .filter(any -> watch.lastLine() > 0)
        .map(truth -> watch.samples().errors(world.model(), truth));
  }

  private Optional<Chart> errorChart() {
    return errors()
        .map(
            errors -> {
              Axis lines = Axis.linear("lines").between(0, (double) Math.max(10, watch.lastLine()));
              Chart chart =
                  new Chart(lines, Axis.logarithmic(""))
                      .series(new Series("", watch.samples().lines(), errors));
              if (!watch.following()) {
                chart.marker((double) watch.line(), "");
              }
              watch.firstWrong().ifPresent(w -> chart.marker((double) w.line(), "wrong", Role.BAD));
              return chart;
            });
  }

  @Override
  public List<Command> furtherCommands() {
    return Stream.concat(cursor.moves().stream(), Stream.of(cursor.zoom())).toList();
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    cursor.mouse(mouse);
  }

  @Override
  public List<List<String>> table(CellFormat format) {
    List<List<String>> table = new ArrayList<>();
    for (Heatmap map : maps()) {
      table.addAll(
          BoardTable.titled(map.title(), world.board(), s -> format.number(map.cells().value(s))));
    }
    return table;
  }

  @Override
  public List<FigurePanel> figure() {
    return BoardPanels.of(maps());
  }
}
