package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.Ties;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Values kept in two parts, so that actions can be compared on digits that their sum has no room
 * for: a base, which is a state's flat level if it lies near one, and an offset from it.
 */
final class FlatValues {
  /** Doubles end at about 1e-308, and offsets below this size are not followed. */
  static final double NOISE = 1e-290;

  /** An offset below this size has no digits to compare actions on. */
  static final double UNDERFLOW = 1e-280;

  private final Model model;
  private final double[] base;
  private final double[] offset;
  private final double[] error;

  /** The steps from each state whose offset underflows to one with a positive offset. */
  private final ActionGraph.@Nullable Routes routes;

  /** An action's q, less the state's base, in two parts; and the error of each part. */
  private record Estimate(double base, double rounding, double offset, double error) {
    double leadOver(Estimate other) {
      double lead = base - other.base;
      return (Math.abs(lead) < rounding + other.rounding ? 0 : lead) + (offset - other.offset);
    }
  }

  FlatValues(Model model, double[] base, double[] offset, double[] error) {
    this.model = model;
    this.base = base;
    this.offset = offset;
    this.error = error;
    boolean fades = Arrays.stream(offset).anyMatch(x -> x > 0 && x < 1e-200);
    routes =
        fades
            ? ActionGraph.of(model, s -> underflows(s) ? tied(s) : new int[0])
                .routesTo(s -> s != Model.END && offset[s] >= UNDERFLOW)
            : null;
  }

  double[] values() {
    double[] values = new double[base.length];
    Arrays.setAll(values, s -> base[s] + offset[s]);
    return values;
  }

  /** Returns the best actions. Where offsets underflow, they are those that head for the goal. */
  int[] best(int state) {
    return routes != null && routes.leaves(state) ? routes.actions(state) : tied(state);
  }

  /** Returns by how much an action's q exceeds another's. */
  double lead(int state, int action, int other) {
    return estimate(state, action).leadOver(estimate(state, other));
  }

  /**
   * Returns an action for each state: a best one or, given a policy, the best of its likeliest.
   *
   * @param proved actions that earn the values, which stay where they are among the best
   */
  int[] choose(int @Nullable [] proved, @Nullable Policy policy) {
    int[] actions = new int[base.length];
    for (int s = 0; s < actions.length; s++) {
      int state = s;
      int[] open =
          policy == null
              ? best(s)
              : IntStream.range(0, model.actions(s))
                  .filter(a -> Choices.likeliest(model, policy, state, a))
                  .toArray();
      actions[s] =
          proved != null && Arrays.binarySearch(open, proved[s]) >= 0
              ? proved[s]
              : strongest(s, open);
    }
    return actions;
  }

  private int strongest(int state, int[] actions) {
    int choice = actions.length == 0 ? -1 : actions[0];
    for (int i = 1; i < actions.length; i++) {
      choice = lead(state, actions[i], choice) > error[state] * 1e-6 ? actions[i] : choice;
    }
    return choice;
  }

  double error(int state) {
    return error[state];
  }

  private boolean underflows(int state) {
    return Math.abs(offset[state]) < UNDERFLOW && error[state] < UNDERFLOW;
  }

  private int[] tied(int state) {
    Estimate[] q = new Estimate[model.actions(state)];
    int top = 0;
    for (int a = 0; a < q.length; a++) {
      q[a] = estimate(state, a);
      top = q[a].leadOver(q[top]) > 0 ? a : top;
    }
    int[] tied = new int[q.length];
    int count = 0;
    for (int a = 0; a < q.length; a++) {
      if (!(q[top].leadOver(q[a]) > q[top].error + q[a].error)) {
        tied[count++] = a;
      }
    }
    return Arrays.copyOf(tied, count);
  }

  private Estimate estimate(int state, int action) {
    double ahead = 0;
    double doubt = 0;
    for (int o = model.outcomes(state, action) - 1; o >= 0; o--) {
      int next = model.next(state, action, o);
      if (next != Model.END && Double.isFinite(base[next])) {
        ahead += model.probability(state, action, o) * offset[next];
        doubt += model.probability(state, action, o) * error[next];
      }
    }
    double advantage = FlatLevels.advantage(model, base, state, action);
    double size =
        Math.abs(advantage) + Math.abs(model.expectedReward(state, action)) + Math.abs(base[state]);
    double rounding = advantage == 0 ? 0 : Ties.ROUNDING * size;
    return new Estimate(advantage, rounding, model.gamma() * ahead, model.gamma() * doubt);
  }
}
