package gridsweep.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The Bellman equations: one step of looking ahead from a table of values. */
public final class Bellman {
  private Bellman() {}

  /** Returns an action's mean reward plus the discounted mean value of its next states. */
  public static double q(Model model, IntToDoubleFunction values, int state, int action) {
    TransitionTables t = model.tables;
    int choice = t.choice(state, action);
    return t.expectedReward[choice] + model.gamma() * mean(t, values, state, t.row[choice]);
  }

  /** Returns the mean value of an action's next states, in which {@link Model#END} is worth 0. */
  public static double meanNext(Model model, IntToDoubleFunction values, int state, int action) {
    return mean(model.tables, values, state, model.row(state, action));
  }

  private static double mean(TransitionTables t, IntToDoubleFunction values, int state, int row) {
    int base = t.firstSuccessor[state];
    double ahead = 0;
    for (int j = t.firstOutcome[row], end = t.firstOutcome[row + 1]; j < end; j++) {
      int next = t.successor[base + t.slot[j]];
      if (next != Model.END) {
        ahead += t.probability[j] * values.applyAsDouble(next);
      }
    }
    return ahead;
  }

  /** Returns a state's backed-up value: the policy's mean q, or with no policy the largest. */
  public static double value(
      Model model, IntToDoubleFunction values, @Nullable Policy policy, int state) {
    int actions = model.actions(state);
    double value = policy == null && actions > 0 ? Double.NEGATIVE_INFINITY : 0;
    for (int a = 0; a < actions; a++) {
      double weight = policy == null ? 1 : policy.probability(state, a);
      if (weight > 0) {
        double q = q(model, values, state, a);
        value = policy == null ? Math.max(value, q) : value + weight * q;
      }
    }
    return value;
  }

  /** Returns every term of {@link #value}. */
  public static Backup explain(
      Model model, IntToDoubleFunction values, @Nullable Policy policy, int state) {
    List<Backup.Choice> choices = new ArrayList<>();
    for (int a = 0; a < model.actions(state); a++) {
      List<Backup.Term> terms = new ArrayList<>();
      for (int o = 0; o < model.outcomes(state, a); o++) {
        int next = model.next(state, a, o);
        double nextValue = next == Model.END ? 0 : values.applyAsDouble(next);
        terms.add(
            new Backup.Term(
                next, model.probability(state, a, o), model.reward(state, a, o), nextValue));
      }
      double weight = policy == null ? Double.NaN : policy.probability(state, a);
      choices.add(new Backup.Choice(a, weight, q(model, values, state, a), List.copyOf(terms)));
    }
    return new Backup(
        state,
        values.applyAsDouble(state),
        value(model, values, policy, state),
        policy == null,
        List.copyOf(choices));
  }
}
