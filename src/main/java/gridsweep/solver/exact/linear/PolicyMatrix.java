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
  final int[] actions;
  private boolean absorbs;

  /** Has an edge for each outcome of the actions. */
  PolicyMatrix(Model model, int[] actions) {
    this(
        model,
        actions,
        new Digraph(new int[model.states() + 1], new int[outcomes(model, actions)]),
        false);
  }

  /** Has the edges of all actions, as {@link Digraph#of} lists them. Some may weigh nothing. */
  PolicyMatrix(Model model, int[] actions, Digraph moves) {
    this(model, actions, moves, true);
  }

  private PolicyMatrix(Model model, int[] actions, Digraph graph, boolean listed) {
    this.graph = graph;
    this.actions = actions.clone();
    weight = new double[graph.target.length];
    ending = new double[model.states()];
    reward = new double[model.states()];
    int[] edgeTo = new int[listed ? model.states() : 0];
    for (int s = 0; s < ending.length; s++) {
      if (listed) {
        for (int e = graph.first[s]; e < graph.first[s + 1]; e++) {
          edgeTo[graph.target[e]] = e;
        }
      } else {
        graph.first[s + 1] = graph.first[s];
      }
      ending[s] = 1;
      if (!model.terminal(s)) {
        read(model, s, actions[s], edgeTo);
      }
    }
  }

  static int outcomes(Model model, int[] actions) {
    int outcomes = 0;
    for (int s = 0; s < actions.length; s++) {
      outcomes += model.terminal(s) ? 0 : model.outcomes(s, actions[s]);
    }
    return outcomes;
  }

  /** Tells whether some state can neither end nor be left. */
  boolean absorbs() {
    return absorbs;
  }

  private void read(Model model, int s, int action, int[] edgeTo) {
    boolean moves = false;
    double ends = 1 - model.gamma();
    for (int o = 0, outcomes = model.outcomes(s, action); o < outcomes; o++) {
      int next = model.next(s, action, o);
      double chance = model.gamma() * model.probability(s, action, o);
      if (model.ends(next)) {
        ends += chance;
      } else if (next != s) {
        weight[edgeTo.length > 0 ? edgeTo[next] : addEdge(s, next)] += chance;
        moves = true;
      }
    }
    absorbs |= ends == 0 && !moves;
    ending[s] = ends;
    reward[s] = model.expectedReward(s, action);
  }

  private int addEdge(int s, int next) {
    graph.target[graph.first[s + 1]] = next;
    return graph.first[s + 1]++;
  }
}
