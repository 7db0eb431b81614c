package gridsweep.feature.editor.ui;

import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.PolicyCells;
import gridsweep.app.lab.SolutionCells;
import gridsweep.command.Arguments;
import gridsweep.command.Numbers;
import gridsweep.feature.editor.PolicyValue;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.view.board.ActionCells;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Widget;
import gridsweep.world.Actions;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;

/** Paints actions over the exact values of the policy that they make. */
final class ArrowTool implements Tool {
  private final PageContext bench;
  private final Lab lab;
  private String action = "";
  private boolean valuesShown;

  ArrowTool(PageContext bench) {
    this.bench = bench;
    this.lab = bench.lab();
  }

  /** Switches a table between the painted actions and their values. */
  String flip() {
    valuesShown = !valuesShown;
    return "";
  }

  private Model model() {
    return lab.world().model();
  }

  private List<String> actions(int state) {
    return state < 0 ? List.of() : Actions.names(model(), state);
  }

  @Override
  public List<Label> brushes() {
    int state = bench.cursor().state();
    Optional<Solution> values = PolicyValue.of(lab).policy().solution();
    List<Label> brushes = new ArrayList<>();
    for (String name : actions(state)) {
      int each = brushes.size();
      String arrow = Direction.named(name).map(found -> found.arrow() + " ").orElse("");
      String q = values.map(v -> "q " + Numbers.fit(v.q(state, each), 7)).orElse("");
      brushes.add(new Label(arrow + name, q));
    }
    return brushes;
  }

  @Override
  public int count() {
    int state = bench.cursor().state();
    return state < 0 ? 0 : model().actions(state);
  }

  /** Where actions are numbers, each digit paints itself. */
  @Override
  public String digit(int brush) {
    String name = model().actionName(bench.cursor().state(), brush);
    return !NumberUtils.isParsable(name) ? Tool.super.digit(brush) : name.length() == 1 ? name : "";
  }

  @Override
  public int selected() {
    return actions(bench.cursor().state()).indexOf(action);
  }

  @Override
  public void select(int index) {
    action = actions(bench.cursor().state()).get(index);
  }

  @Override
  public String paint(BoardCell cell) {
    List<String> actions = actions(cell.state(lab.world().board()));
    if (action.isEmpty() && !actions.isEmpty()) {
      action = actions.get(0);
    }
    return line(action, cell);
  }

  @Override
  public String press(BoardCell cell) {
    int state = cell.state(lab.world().board());
    List<String> actions = actions(state);
    int index = actions.indexOf(action);
    if (index >= 0 && Arrays.equals(shown(state), new int[] {index})) {
      action = actions.get((index + 1) % actions.size());
    }
    return paint(cell);
  }

  @Override
  public String drag(BoardCell from, Direction direction) {
    if (!lab.world().board().directions().contains(direction)) {
      return paint(from.next(direction));
    }
    action = direction.label();
    return actions(from.state(lab.world().board())).contains(action) ? paint(from) : "";
  }

  @Override
  public String erase(BoardCell cell) {
    return line("none", cell);
  }

  private String line(String name, BoardCell cell) {
    int state = cell.state(lab.world().board());
    return actions(state).isEmpty()
        ? ""
        : "arrow " + Arguments.quote(name) + " " + Arguments.quote(model().stateName(state));
  }

  @Override
  public String fillCommand() {
    return "arrow " + (action.isEmpty() ? "" : Arguments.quote(action) + " ");
  }

  /** Returns the policy's actions in a state; none where it picks among all at random. */
  private int[] shown(int state) {
    Policy policy = lab.experiment().policy();
    int actions = model().actions(state);
    int[] taken = Actions.taken(model(), policy, state);
    return taken.length == actions && actions > 1 ? new int[0] : taken;
  }

  @Override
  public Heatmap board() {
    PolicyValue value = PolicyValue.of(lab);
    SolutionCells exact = new SolutionCells(value.policy());
    Cells cells = new PolicyCells(exact::value, this::shown, state -> false);
    String name = lab.experiment().settings().policy().label() + " policy";
    Viewport viewport = bench.cursor().viewport();
    // A table's cells are too small for both the action and the value.
    return lab.world().board().hasTwoAxes() && !valuesShown
        ? ActionCells.map(lab.world(), cells, exact.scale(), viewport, name)
        : new Heatmap(lab.world(), cells, exact.scale(), viewport, "exact values of the " + name);
  }

  @Override
  public Widget panel() {
    return new PolicyValuePanel(PolicyValue.of(lab));
  }

  /** Returns the painted policy, and under it its exact values. */
  List<List<String>> table(CellFormat format) {
    Board board = lab.world().board();
    SolutionCells exact = new SolutionCells(PolicyValue.of(lab).policy());
    List<List<String>> table =
        BoardTable.titled("policy", board, s -> format.actions(lab.world().model(), s, shown(s)));
    table.addAll(BoardTable.titled("values", board, s -> format.number(exact.value(s))));
    return table;
  }
}
