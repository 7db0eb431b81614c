package gridsweep.feature.analysis.ui;

import gridsweep.app.Event;
import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.Cursor;
import gridsweep.app.lab.LabPage;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.PolicyCells;
import gridsweep.app.lab.RunCells;
import gridsweep.app.lab.RunPage;
import gridsweep.app.lab.SideBySide;
import gridsweep.app.lab.SolutionCells;
import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.TrueValues;
import gridsweep.lab.run.View;
import gridsweep.lab.run.View.ViewKind;
import gridsweep.solver.Model;
import gridsweep.view.board.ActionCells;
import gridsweep.view.board.BoardPanels;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Rect;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The run's values or policy beside the exact ones, in the same colours. */
public final class ComparisonPage implements LabPage {
  private final Lab lab;
  private final Cursor cursor;
  private final RunPage run;
  private final Viewport exactViewport = new Viewport();

  public ComparisonPage(PageContext context) {
    lab = context.lab();
    cursor = context.cursor();
    run = new RunPage(context);
  }

  @Override
  public List<String> description() {
    return run.description();
  }

  @Override
  public String position() {
    return run.position();
  }

  @Override
  public List<Command> furtherCommands() {
    return cursor.moves();
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    if (mouse.wheel() == 0) {
      cursor.mouse(mouse);
    }
  }

  @Override
  public void draw(Canvas canvas) {
    TrueValues truth = lab.experiment().truth();
    List<Rect> tiles =
        SideBySide.arrange(
            new Rect(0, 0, canvas.width(), canvas.height() - 1), lab.world().board(), 2);
    List<Heatmap> maps = maps();
    maps.get(0).draw(canvas.region(tiles.get(0)));
    maps.get(1).draw(canvas.region(tiles.get(1)));
    canvas.text(
        1, canvas.height() - 1, truth.failure().orElseGet(() -> figures(truth)), Role.ACCENT);
  }

  @Override
  public List<FigurePanel> figure() {
    return BoardPanels.of(maps());
  }

  private List<Heatmap> maps() {
    World world = lab.world();
    TrueValues truth = lab.experiment().truth();
    View view = lab.views().current();
    boolean policies = view.kind() == ViewKind.POLICY;
    RunCells own = new RunCells(lab);
    SolutionCells exact = new SolutionCells(policies ? lab.experiment().optimum() : truth);
    Viewport at = cursor.viewport();
    exactViewport.place(at.layer(), at.row(), at.column());
    exactViewport.showCursor(cursor.shown());
    if (policies) {
      return List.of(
          ActionCells.map(world, own, own.scale(), at, view.title()),
          ActionCells.map(world, exact, exact.scale(), exactViewport, "optimal policy"));
    }
    ColourScale scale =
        view.kind() == ViewKind.VALUES && !truth.pending() ? exact.scale() : own.scale();
    // Greedy arrows would set the exact board apart from a run that knows no actions.
    Cells values =
        lab.experiment().run().valuesActions()
            ? exact
            : new PolicyCells(exact::value, own::actions, state -> false);
    return List.of(
        new Heatmap(world, own, scale, at, view.title()),
        new Heatmap(world, values, exact.scale(), exactViewport, "exact values"));
  }

  private String figures(TrueValues truth) {
    int state = cursor.state();
    String largest = "Largest error " + Numbers.brief(lab.recording().accuracy().error()) + ".";
    if (state < 0) {
      return largest + " Select a cell to see its two numbers.";
    }
    return largest
        + " "
        + lab.world().model().stateName(state)
        + ": "
        + Numbers.brief(lab.experiment().run().shownValue(state))
        + ", exactly "
        + Numbers.brief(new SolutionCells(truth).value(state))
        + ".";
  }

  @Override
  public List<List<String>> table(CellFormat format) {
    boolean policies = lab.views().current().kind() == ViewKind.POLICY;
    SolutionCells exact =
        new SolutionCells(policies ? lab.experiment().optimum() : lab.experiment().truth());
    Model model = lab.world().model();
    List<List<String>> both = new ArrayList<>(run.table(format));
    both.addAll(
        BoardTable.titled(
            policies ? "optimal" : "exact",
            lab.world().board(),
            s ->
                policies
                    ? format.actions(model, s, exact.actions(s))
                    : format.number(exact.value(s))));
    return both;
  }

  @Override
  public Optional<PageChart> chart() {
    return run.chart();
  }
}
