package gridsweep.solver.exact.iteration;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Action elimination for states with many actions. Once values change little, a state keeps a list
 * of its few best actions, with upper bounds on their q and on that of the rest. A bound rises by
 * the most that any value does, and an action is summed again only when its bound catches up.
 */
public final class Shortlists {
  /** With fewer actions than this in every state, lists are not worth keeping. */
  static final int MANY_ACTIONS = 32;

  /** A list holds at most one in so many actions. */
  private static final int SAVING = 4;

  /** A list allows for this many times the changes that its sweep has made. */
  private static final double SLACK = 4;

  /** It allows for this share of the largest reward at least. */
  private static final double LEAST_SLACK = 1e-4;

  private final Model model;
  private final @Nullable Shortlist[] lists;
  private final int[] found;
  private final double[] lastRead;

  /** The sum of the most that any q can have risen between two calls of {@link #begin}. */
  private double risen;

  /** Some actions, a bound on the q of each, and one for the rest, all less {@link #risen}. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Shortlist(int[] action, double[] bound, double rest) {}

  Shortlists(Model model, int mostActions) {
    this.model = model;
    lists = new Shortlist[model.states()];
    found = new int[mostActions];
    lastRead = new double[model.states()];
  }

  /** Must be called before each pass over a table of values. */
  public void begin(double[] values) {
    ChangeRange since = ChangeRange.between(lastRead, values);
    double size = model.largestReward() + 2 * (since.largestValue() + since.largest()) + risen;
    risen += Math.max(0, since.highest()) + 4 * Advantage.rounding(model.mostOutcomes()) * size;
    System.arraycopy(values, 0, lastRead, 0, values.length);
  }

  /** Returns some actions, among which are all whose q reaches a value, or null for all actions. */
  public int @Nullable [] reaching(int state, double value) {
    Shortlist list = lists[state];
    if (list == null || !(list.rest + risen < value)) {
      return null;
    }
    int count = 0;
    for (int i = 0; i < list.action.length; i++) {
      if (!(list.bound[i] + risen < value)) {
        found[count++] = list.action[i];
      }
    }
    return Arrays.copyOf(found, count);
  }

  /**
   * Returns the best action, and writes its q and that of the action held.
   *
   * @param moved the most that any value has changed since the pass began
   */
  int greedy(double[] values, int s, int held, double[] q, double moved) {
    Shortlist list = lists[s];
    if (list != null) {
      q[held] = Bellman.q(model, values, s, held);
      int best = held;
      for (int i = 0; i < list.action.length; i++) {
        if (!(list.bound[i] + risen + moved < q[best])) {
          int a = list.action[i];
          q[a] = Bellman.q(model, values, s, a);
          list.bound[i] = q[a] + moved - risen;
          best = q[a] > q[best] ? a : best;
        }
      }
      if (list.rest + risen + moved < q[best]) {
        return best;
      }
    }
    int best = Bellman.greedy(model, values, s, q);
    double slack = Math.max(SLACK * moved, LEAST_SLACK * model.largestReward());
    lists[s] = atLeast(q[best] - slack, q, model.actions(s), moved - risen);
    return best;
  }

  private @Nullable Shortlist atLeast(double least, double[] q, int actions, double shift) {
    int count = 0;
    for (int a = 0; a < actions; a++) {
      if (!(q[a] < least)) {
        if (count == actions / SAVING) {
          return null;
        }
        found[count++] = a;
      }
    }
    double[] bound = new double[count];
    for (int i = 0; i < count; i++) {
      bound[i] = q[found[i]] + shift;
    }
    return new Shortlist(Arrays.copyOf(found, count), bound, least + shift);
  }
}
