package gridsweep.solver.exact.iteration;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.TopologicalOrder;

/** Solves a model without cycles by one backup of each state, after those of its successors. */
final class BackwardInduction {
  private BackwardInduction() {}

  static double[] solve(Model model, TopologicalOrder order, WorkMeter meter) {
    double[] values = new double[model.states()];
    for (int s : order.states()) {
      values[s] = Bellman.maxQ(model, values, s);
    }
    meter.add(model.nonTerminalStates(), model.totalOutcomes());
    return values;
  }
}
