package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.SolverContractTest;
import java.util.ArrayList;
import java.util.List;

class SweeperContractTest extends SolverContractTest {
  @Override
  protected List<Sweeper> solvers(Model model, long seed) {
    List<Sweeper> sweepers = new ArrayList<>();
    for (Algorithm algorithm : Algorithm.values()) {
      for (Order order : Order.values()) {
        Plan plan = Plan.of(algorithm, order).withSeed(seed).withTheta(0.05);
        sweepers.add(Sweeper.start(model, plan));
      }
    }
    return sweepers;
  }
}
