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

  /** Returns the same from an array, several times as fast. The last bits may differ. */
  public static double q(Model model, double[] values, int state, int action) {
    TransitionTables t = model.tables;
    int choice = t.choice(state, action);
    int base = t.firstSuccessor[state];
    if (t.stencil.length > 0) {
      double v0 = read(t, values, base);
      double v1 = read(t, values, base + 1);
      double v2 = read(t, values, base + 2);
      double v3 = read(t, values, base + 3);
      // In a stencil, an infinite value would spoil even the actions that cannot lead to it.
      if (Double.isFinite(v0 + v1 + v2 + v3)) {
        return stencilQ(t, model.gamma(), choice, v0, v1, v2, v3);
      }
    }
    return t.expectedReward[choice] + model.gamma() * mean(t, values, base, t.row[choice]);
  }

  /** Returns the mean {@link #q(Model, double[], int, int)} of a state that has actions. */
  public static double meanQ(Model model, double[] values, int state) {
    TransitionTables t = model.tables;
    int actions = model.actions(state);
    double share = 1.0 / actions;
    double mean = 0;
    if (t.stencil.length > 0) {
      int base = t.firstSuccessor[state];
      double v0 = read(t, values, base);
      double v1 = read(t, values, base + 1);
      double v2 = read(t, values, base + 2);
      double v3 = read(t, values, base + 3);
      if (Double.isFinite(v0 + v1 + v2 + v3)) {
        int choice = t.choice(state, 0);
        int end = choice + actions;
        do {
          mean += share * stencilQ(t, model.gamma(), choice, v0, v1, v2, v3);
        } while (++choice != end);
        return mean;
      }
    }
    for (int a = 0; a < actions; a++) {
      mean += share * q(model, values, state, a);
    }
    return mean;
  }

  /** Returns the largest {@link #q(Model, double[], int, int)} of a state that has actions. */
  public static double maxQ(Model model, double[] values, int state) {
    TransitionTables t = model.tables;
    int base = t.firstSuccessor[state];
    int choice = t.choice(state, 0);
    int end = t.firstChoice[t.shape[state] + 1];
    double max = Double.NEGATIVE_INFINITY;
    if (t.stencil.length > 0) {
      double v0 = read(t, values, base);
      double v1 = read(t, values, base + 1);
      double v2 = read(t, values, base + 2);
      double v3 = read(t, values, base + 3);
      if (Double.isFinite(v0 + v1 + v2 + v3)) {
        double gamma = model.gamma();
        // A map's four actions at once, since a loop's branches cost as much as its arithmetic.
        if (end - choice >= 4) {
          double q0 = stencilQ(t, gamma, choice, v0, v1, v2, v3);
          double q1 = stencilQ(t, gamma, choice + 1, v0, v1, v2, v3);
          double q2 = stencilQ(t, gamma, choice + 2, v0, v1, v2, v3);
          double q3 = stencilQ(t, gamma, choice + 3, v0, v1, v2, v3);
          max = Math.max(Math.max(q0, q1), Math.max(q2, q3));
          choice += 4;
        }
        for (; choice < end; choice++) {
          max = Math.max(max, stencilQ(t, gamma, choice, v0, v1, v2, v3));
        }
        return max;
      }
    }
    do {
      double q = t.expectedReward[choice] + model.gamma() * mean(t, values, base, t.row[choice]);
      max = q <= max ? max : Math.max(max, q);
    } while (++choice != end);
    return max;
  }

  /** Writes the q of each of a state's actions, and returns the first with the largest. */
  public static int greedy(Model model, double[] values, int state, double[] q) {
    TransitionTables t = model.tables;
    int base = t.firstSuccessor[state];
    int first = t.choice(state, 0);
    int end = t.firstChoice[t.shape[state] + 1];
    int best = first;
    double max = Double.NEGATIVE_INFINITY;
    for (int choice = first; choice != end; choice++) {
      double value =
          t.expectedReward[choice] + model.gamma() * mean(t, values, base, t.row[choice]);
      q[choice - first] = value;
      if (value > max) {
        max = value;
        best = choice;
      }
    }
    return best - first;
  }

  /** Returns the mean value of an action's next states, in which {@link Model#END} is worth 0. */
  public static double meanNext(Model model, IntToDoubleFunction values, int state, int action) {
    return mean(model.tables, values, state, model.row(state, action));
  }

  private static double read(TransitionTables t, double[] values, int successor) {
    int next = t.successor[successor];
    return next < 0 ? 0 : values[next];
  }

  private static double stencilQ(
      TransitionTables t, double gamma, int choice, double v0, double v1, double v2, double v3) {
    double[] p = t.stencil;
    int at = TransitionTables.STENCIL * t.row[choice];
    double ahead = (p[at] * v0 + p[at + 1] * v1) + (p[at + 2] * v2 + p[at + 3] * v3);
    return t.expectedReward[choice] + gamma * ahead;
  }

  private static double mean(TransitionTables t, double[] values, int base, int row) {
    int j = t.firstOutcome[row];
    int end = t.firstOutcome[row + 1];
    // Most rows are so short that entering a loop would cost more than their terms.
    double ahead = term(t, values, base, j);
    if (++j < end) {
      ahead += term(t, values, base, j);
      if (++j < end) {
        ahead += term(t, values, base, j);
        for (j++; j < end; j++) {
          ahead += term(t, values, base, j);
        }
      }
    }
    return ahead;
  }

  private static double term(TransitionTables t, double[] values, int base, int outcome) {
    int next = t.successor[base + t.slot[outcome]];
    return next < 0 ? 0 : t.probability[outcome] * values[next];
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
    return combine(model, (s, a) -> q(model, values, s, a), policy, state);
  }

  /** Returns the same from an array. */
  public static double value(Model model, double[] values, @Nullable Policy policy, int state) {
    return policy == null && !model.terminal(state)
        ? maxQ(model, values, state)
        : combine(model, (s, a) -> q(model, values, s, a), policy, state);
  }

  private static double combine(
      Model model, ActionValues values, @Nullable Policy policy, int state) {
    int actions = model.actions(state);
    double value = policy == null && actions > 0 ? Double.NEGATIVE_INFINITY : 0;
    for (int a = 0; a < actions; a++) {
      double weight = policy == null ? 1 : policy.probability(state, a);
      if (weight > 0) {
        double q = values.q(state, a);
        value = policy == null ? Math.max(value, q) : value + weight * q;
      }
    }
    return value;
  }

  /** Returns every term of {@link #value}. */
  public static Backup explain(
      Model model, IntToDoubleFunction values, @Nullable Policy policy, int state) {
    return explain(model, values, (s, a) -> q(model, values, s, a), policy, state);
  }

  /** Returns the same from an array. */
  public static Backup explain(Model model, double[] values, @Nullable Policy policy, int state) {
    return explain(model, s -> values[s], (s, a) -> q(model, values, s, a), policy, state);
  }

  private static Backup explain(
      Model model, IntToDoubleFunction values, ActionValues q, @Nullable Policy policy, int state) {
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
      choices.add(new Backup.Choice(a, weight, q.q(state, a), List.copyOf(terms)));
    }
    return new Backup(
        state,
        values.applyAsDouble(state),
        combine(model, q, policy, state),
        policy == null,
        List.copyOf(choices));
  }
}
