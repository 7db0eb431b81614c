package gridsweep.solver.exact.proof;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.exact.graph.Structure;
import gridsweep.solver.exact.iteration.Advantage;
import java.util.Arrays;

/**
 * The actions whose q may come within a margin of the state's value. Raising values by no more than
 * the margin cannot make any other action's advantage positive, so a proof need not look at those.
 */
final class Contenders {
  private final Model model;
  private final double[] values;
  private final double margin;
  private final double rounding;
  private final int[] first;
  private int[] action;

  /** Takes a bound on the rounding of any backup. */
  Contenders(Model model, double[] values, double margin, double rounding) {
    this.model = model;
    this.values = values;
    this.margin = margin;
    this.rounding = rounding;
    first = new int[values.length + 1];
    action = new int[values.length];
    double[] q = new double[Structure.mostActions(model)];
    for (int s = 0; s < values.length; s++) {
      Bellman.greedy(model, values, s, q);
      first[s + 1] = list(q, model.actions(s), values[s] - margin - 2 * rounding, first[s]);
    }
  }

  /** Returns contenders for a margin that is at least this wide. */
  Contenders within(double least) {
    return least <= margin ? this : new Contenders(model, values, least, rounding);
  }

  double[] values() {
    return values;
  }

  double margin() {
    return margin;
  }

  /** Returns the index of a state's first contender. The next state's come after its last. */
  int first(int state) {
    return first[state];
  }

  int action(int index) {
    return action[index];
  }

  /** Returns the model of those within a narrower margin, in which every step pays 1. */
  Model counting(double narrower, int terms) {
    Advantage advantage = new Advantage(model, values, terms);
    ModelBuilder counting = new ModelBuilder(values.length);
    for (int s = 0; s < values.length; s++) {
      counting.state();
      for (int i = first[s]; i < first[s + 1]; i++) {
        if (advantage.of(s, action[i]) >= -narrower) {
          counting.action("");
          for (int o = 0; o < model.outcomes(s, action[i]); o++) {
            counting.outcome(model.next(s, action[i], o), model.probability(s, action[i], o), 1);
          }
        }
      }
    }
    return counting.build(model.gamma(), model.names());
  }

  private int list(double[] q, int actions, double least, int from) {
    if (from + actions > action.length) {
      action = Arrays.copyOf(action, from + actions + from / 2);
    }
    int to = from;
    for (int a = 0; a < actions; a++) {
      if (!(q[a] < least)) {
        action[to++] = a;
      }
    }
    return to;
  }
}
