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
    int choice = model.tables.choice(state, action);
    return maxOrSum(model, values, state, choice, choice + 1, false);
  }

  /** Returns the mean {@link #q(Model, double[], int, int)} of a state that has actions. */
  public static double meanQ(Model model, double[] values, int state) {
    int choice = model.tables.choice(state, 0);
    int actions = model.actions(state);
    return maxOrSum(model, values, state, choice, choice + actions, false) / actions;
  }

  /** Returns the largest {@link #q(Model, double[], int, int)} of a state that has actions. */
  public static double maxQ(Model model, double[] values, int state) {
    TransitionTables t = model.tables;
    int shape = t.shape[state];
    return maxOrSum(model, values, state, t.firstChoice[shape], t.firstChoice[shape + 1], true);
  }

  /** Returns the largest, or the sum, of the q values of one or more of a state's choices. */
  private static double maxOrSum(
      Model model, double[] values, int state, int first, int end, boolean max) {
    TransitionTables t = model.tables;
    int base = t.firstSuccessor[state];
    double gamma = model.gamma();
    if (t.stencil.length > 0) {
      double result = fromStencils(t, gamma, values, base, first, end, max);
      // In a stencil, an infinite value spoils even the actions that cannot lead to it.
      if (!Double.isNaN(result)) {
        return result;
      }
    }
    double result = max ? Double.NEGATIVE_INFINITY : 0;
    int choice = first;
    do {
      double q = t.expectedReward[choice] + gamma * mean(t, values, base, t.row[choice]);
      result = max && q <= result ? result : join(result, q, max);
    } while (++choice != end);
    return result;
  }

  private static double fromStencils(
      TransitionTables t,
      double gamma,
      double[] values,
      int base,
      int first,
      int end,
      boolean max) {
    double v3 = read(t, values, base + 3);
    double v0 = read(t, values, base);
    double v1 = read(t, values, base + 1);
    double v2 = read(t, values, base + 2);
    double[] p = t.stencil;
    int size = TransitionTables.STENCIL_DOUBLES;
    int at = size * first;
    // A map's four actions at once, since a loop's branches cost as much as its arithmetic.
    if (end - first == 4) {
      double q3 = stencilQ(p, at + 3 * size, gamma, v0, v1, v2, v3);
      double q0 = stencilQ(p, at, gamma, v0, v1, v2, v3);
      double q1 = stencilQ(p, at + size, gamma, v0, v1, v2, v3);
      double q2 = stencilQ(p, at + 2 * size, gamma, v0, v1, v2, v3);
      return join(join(q0, q1, max), join(q2, q3, max), max);
    }
    double result = stencilQ(p, at, gamma, v0, v1, v2, v3);
    while ((at += size) != size * end) {
      result = join(result, stencilQ(p, at, gamma, v0, v1, v2, v3), max);
    }
    return result;
  }

  private static double join(double a, double b, boolean max) {
    return max ? Math.max(a, b) : a + b;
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
      double[] p, int at, double gamma, double v0, double v1, double v2, double v3) {
    return p[at + 4] + gamma * ((p[at] * v0 + p[at + 1] * v1) + (p[at + 2] * v2 + p[at + 3] * v3));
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

  /** Returns the same with the q values that a solver's own sum gives. */
  public static Backup explain(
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
