package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.SolverContractTest;
import java.util.ArrayList;
import java.util.List;

class StepperContractTest extends SolverContractTest {
  @Override
  protected List<Stepper> solvers(Model model, long seed) {
    List<Stepper> steppers = new ArrayList<>();
    for (Order order : Order.values()) {
      steppers.add(QIteration.start(model, order, seed));
    }
    steppers.add(RealTimeDp.start(model, seed));
    Features line = Features.coordinates(model, s -> new double[] {s});
    steppers.add(FittedIteration.start(model, line, 3, seed));
    steppers.add(FittedIteration.start(model, line, 100, seed));
    return steppers;
  }
}
