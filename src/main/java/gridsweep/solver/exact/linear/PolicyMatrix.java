package gridsweep.solver.exact.linear;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Digraph;

/**
 * The equations v = r + γPv of one action in each state. A state's chance of staying put is left
 * out: it is what its weights and its {@link #ending} lack of 1.
 */
final class PolicyMatrix {
  final Digraph graph;

  /** For each edge, γ times its probability. */
  final double[] weight;

  /** The chance of ending, to which discounting adds 1 − γ. */
  final double[] ending;

  final double[] reward;

  PolicyMatrix(Model model, int[] actions) {
    int states = model.states();
    int outcomes = 0;
    for (int s = 0; s < states; s++) {
      outcomes += model.terminal(s) ? 0 : model.outcomes(s, actions[s]);
    }
    graph = new Digraph(new int[states + 1], new int[outcomes]);
    weight = new double[outcomes];
    ending = new double[states];
    reward = new double[states];
    for (int s = 0; s < states; s++) {
      graph.first[s + 1] = graph.first[s];
      ending[s] = 1;
      if (!model.terminal(s)) {
        read(model, s, actions[s]);
      }
    }
  }

  /** Tells whether some state can neither end nor be left. */
  boolean absorbs() {
    for (int s = 0; s < ending.length; s++) {
      if (ending[s] == 0 && graph.first[s] == graph.first[s + 1]) {
        return true;
      }
    }
    return false;
  }

  private void read(Model model, int s, int action) {
    int edges = graph.first[s];
    double ends = 1 - model.gamma();
    for (int o = 0, outcomes = model.outcomes(s, action); o < outcomes; o++) {
      int next = model.next(s, action, o);
      double chance = model.gamma() * model.probability(s, action, o);
      if (model.ends(next)) {
        ends += chance;
      } else if (next != s) {
        graph.target[edges] = next;
        weight[edges++] = chance;
      }
    }
    graph.first[s + 1] = edges;
    ending[s] = ends;
    reward[s] = model.expectedReward(s, action);
  }
}
