package gridsweep.lab.methods;

import gridsweep.lab.run.BackupTable;
import gridsweep.lab.run.Inspection;
import gridsweep.lab.run.Run;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.dp.Stepper;
import org.jspecify.annotations.Nullable;

/** What the runs of the planning methods share. */
abstract class StepperRun<S extends Stepper> implements Run {
  final Model model;
  final S solver;

  StepperRun(Model model, S solver) {
    this.model = model;
    this.solver = solver;
  }

  @Override
  public S solver() {
    return solver;
  }

  @Override
  public @Nullable Policy target() {
    return null;
  }

  @Override
  public ActionValues actionValues() {
    return (state, action) -> Bellman.q(model, solver::value, state, action);
  }

  @Override
  public int nextState() {
    return solver.nextState();
  }

  @Override
  public int lastState() {
    return solver.lastState();
  }

  @Override
  public Units units() {
    return Units.SWEEPS;
  }

  @Override
  public Inspection inspect(int state, int rows, @Nullable Solution truth) {
    return new BackupTable(model, solver.explain(state)).inspection(title("backup", state), rows);
  }

  @Override
  public String afterStep(int state, double before) {
    return BackupTable.outcome(model, state, before, solver.value(state));
  }

  /** Titles an inspection: {@code next backup: 1,2} or {@code backup of 1,2}. */
  String title(String noun, int state) {
    return (state == nextState() ? "next " + noun + ": " : noun + " of ") + model.stateName(state);
  }
}
