package gridsweep.feature.analysis.ui;

import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.Cursor;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.LabPage;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.PolicyCells;
import gridsweep.app.lab.SolutionCells;
import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.feature.analysis.ChangePoints;
import gridsweep.lab.Lab;
import gridsweep.solver.dp.PolicyChanges;
import gridsweep.solver.dp.PolicyChanges.Change;
import gridsweep.view.board.ActionCells;
import gridsweep.view.board.BoardPanels;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Heatmap;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.figure.TablePanel;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The optimal policy at the parameter's present value, the points, and where they lie. */
public final class ChangePointsPage implements LabPage {
  private static final int LIST_WIDTH = 34;
  private static final int WIDEST_LIST = 42;

  private final ChangePoints changes;
  private final Lab lab;
  private final Cursor cursor;

  public ChangePointsPage(ChangePoints changes, PageContext context) {
    this.changes = changes;
    lab = context.lab();
    cursor = context.cursor();
  }

  @Override
  public List<String> description() {
    return Heading.describe(List.of("where the policy changes"), lab.world());
  }

  @Override
  public String position() {
    return Numbers.count(changes.points().size(), "point")
        + (changes.result().isEmpty() ? " in " + changes.percent() + "%" : "");
  }

  @Override
  public List<Command> furtherCommands() {
    return List.of(cursor.zoom());
  }

  @Override
  public void draw(Canvas canvas) {
    int height = canvas.height() - ParameterAxis.HEIGHT;
    int list = Math.max(LIST_WIDTH, Math.min(WIDEST_LIST, canvas.width() / 3));
    int width = canvas.width() - (canvas.width() < 2 * LIST_WIDTH ? 0 : list);
    drawPolicy(canvas.region(0, 0, width, height));
    drawList(canvas.region(width, 0, canvas.width() - width, height));
    new ParameterAxis(changes).draw(canvas.region(0, height, canvas.width(), ParameterAxis.HEIGHT));
  }

  private String title() {
    return "best policy at " + changes.range().symbol() + " " + Numbers.exact(changes.now());
  }

  private void drawPolicy(Canvas canvas) {
    lab.experiment()
        .optimum()
        .failure()
        .ifPresentOrElse(
            failure -> canvas.box(title()).paragraph(0, failure, Role.WARNING),
            () -> policy().draw(canvas));
  }

  @Override
  public List<FigurePanel> figure() {
    List<FigurePanel> panels = new ArrayList<>(BoardPanels.of(policy()));
    List<List<String>> rows =
        new ArrayList<>(List.of(List.of(changes.range().symbol(), "what changes")));
    changes
        .points()
        .forEach(point -> rows.add(List.of(changes.place(point), changes.describe(point))));
    panels.add(new TablePanel("as " + changes.range().symbol() + " rises", rows));
    return panels;
  }

  private Heatmap policy() {
    Set<Integer> changed =
        changes.crossed().stream()
            .flatMap(point -> point.switches().stream())
            .map(PolicyChanges.Switch::state)
            .collect(Collectors.toSet());
    SolutionCells best = new SolutionCells(lab.experiment().optimum());
    Cells cells = new PolicyCells(best::value, best::actions, changed::contains);
    return ActionCells.map(lab.world(), cells, best.scale(), cursor.viewport(), title());
  }

  private void drawList(Canvas canvas) {
    Canvas inside = canvas.box("as " + changes.range().symbol() + " rises");
    List<Change> points = changes.points();
    int width = points.stream().mapToInt(point -> changes.place(point).length()).max().orElse(0);
    List<Line> lines = new ArrayList<>();
    for (Change point : points) {
      Role role = changes.crossed().filter(point::equals).isPresent() ? Role.STRONG : Role.PLAIN;
      String place = changes.place(point);
      lines.add(
          Line.of(StringUtils.leftPad(place, 2 + width) + "  " + changes.describe(point), role));
    }
    int now = Math.min(changes.stretch(), lines.size());
    lines.add(now, Line.of("► now " + Numbers.exact(changes.now()), Role.ACCENT));
    int first = Math.max(0, Math.min(now - inside.height() / 2, lines.size() - inside.height()));
    for (int y = 0; y < Math.min(inside.height(), lines.size() - first); y++) {
      inside.text(0, y, lines.get(first + y).fit(inside.width()));
    }
  }

  @Override
  public List<List<String>> table(CellFormat format) {
    return changes.table();
  }
}
