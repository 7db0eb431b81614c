package gridsweep.solver.exact.proof;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.exact.graph.Structure;
import gridsweep.solver.exact.iteration.Advantage;
import gridsweep.solver.exact.iteration.Shortlists;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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
  Contenders(
      Model model,
      double[] values,
      double margin,
      double rounding,
      @Nullable Shortlists shortlists) {
    this.model = model;
    this.values = values;
    this.margin = margin;
    this.rounding = rounding;
    first = new int[values.length + 1];
    action = new int[values.length];
    double[] q = new double[Structure.mostActions(model)];
    if (shortlists != null) {
      shortlists.begin(values);
    }
    for (int s = 0; s < values.length; s++) {
      double least = values[s] - margin - 2 * rounding;
      first[s + 1] = list(s, shortlists == null ? null : shortlists.reaching(s, least), q, least);
    }
  }

  /** Returns contenders for a margin that is at least this wide. */
  Contenders within(double least) {
    return least <= margin ? this : new Contenders(model, values, least, rounding, null);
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

  /** Lists those of some actions, or of all, whose q reaches a value. Returns where they end. */
  private int list(int s, int @Nullable [] among, double[] q, double least) {
    int from = first[s];
    int actions = among == null ? model.actions(s) : among.length;
    if (from + actions > action.length) {
      action = Arrays.copyOf(action, from + actions + from / 2);
    }
    int to = from;
    if (among == null) {
      Bellman.greedy(model, values, s, q);
    }
    for (int i = 0; i < actions; i++) {
      if (!((among == null ? q[i] : Bellman.q(model, values, s, among[i])) < least)) {
        action[to++] = among == null ? i : among[i];
      }
    }
    return to;
  }
}
