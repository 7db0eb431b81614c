package gridsweep.lab.methods;

import gridsweep.command.Numbers;
import gridsweep.lab.run.BackupTable;
import gridsweep.lab.run.Inspection;
import gridsweep.lab.run.Run;
import gridsweep.lab.run.RunStart;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Backup;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.QIteration;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Actions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Value iteration on a table of action values. */
final class QIterationRun extends StepperRun<QIteration> {

  private QIterationRun(Model model, QIteration solver) {
    super(model, solver);
  }

  static Run start(RunStart from) {
    Model model = from.world().model();
    Order order = from.settings().order();
    return new QIterationRun(
        model, QIteration.start(model, order, from.settings().seed(), first(from)));
  }

  /**
   * Keeps a state's q values if its value is unchanged. Otherwise each action gets the new value.
   */
  private static ActionValues first(RunStart from) {
    double[] values = from.values();
    QIteration old = from.previous() instanceof QIterationRun run ? run.solver : null;
    if (values == null) {
      return (state, action) -> 0;
    }
    return (state, action) ->
        old != null && old.value(state) == values[state] ? old.q(state, action) : values[state];
  }

  @Override
  public Run copy() {
    return new QIterationRun(model, solver.copy());
  }

  @Override
  public List<String> description() {
    return List.of("q iteration", solver.plan().order().label());
  }

  @Override
  public ActionValues actionValues() {
    return solver;
  }

  @Override
  public String valuesTitle() {
    return "largest q values";
  }

  @Override
  public Inspection inspect(int state, int rows, @Nullable Solution truth) {
    Backup backup = solver.explain(state);
    String title = title("backup", state);
    if (model.terminal(state)) {
      return new BackupTable(model, backup).inspection(title, rows);
    }
    int action = state == nextState() ? solver.nextAction() : Ties.best(model, solver, state, 0)[0];
    String symbol = Actions.symbol(model, state, action);
    String result =
        "q("
            + symbol
            + ") ← "
            + BackupTable.number(backup.choices().get(action).q())
            + ", was "
            + BackupTable.number(solver.q(state, action));
    String cost =
        "Numbers kept: q "
            + Numbers.count(model.pairs())
            + ", v "
            + Numbers.count(model.nonTerminalStates());
    return BackupTable.ofAction(model, backup, action)
        .inspection(title + " · " + symbol, rows - 1, "γ·max q", List.of(result, cost));
  }

  @Override
  public String afterStep(int state, double before) {
    int action = (state == nextState() ? solver.nextAction() : 0) - 1;
    int written = action < 0 ? model.actions(state) - 1 : action;
    return "Backed up "
        + model.actionName(state, written)
        + " at "
        + model.stateName(state)
        + ": its q is "
        + Numbers.brief(solver.q(state, written))
        + ".";
  }

  @Override
  public String afterRound(long round) {
    return "Sweep "
        + Numbers.count(round)
        + ": "
        + Numbers.count(model.pairs(), "backup")
        + ", where v takes "
        + Numbers.count(model.nonTerminalStates())
        + ".";
  }
}
