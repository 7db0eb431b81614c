package gridsweep.solver.exact;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import gridsweep.solver.exact.graph.ActionGraph;
import gridsweep.solver.exact.graph.ShortestPaths;
import gridsweep.solver.exact.iteration.Advantage;
import gridsweep.solver.exact.iteration.OrderedGaussSeidel;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Values in two parts: a base, which is a state's flat level if it lies near one, and an offset
 * from it. Actions are compared on each part, since the sum has no room for the offset's digits.
 */
final class FlatValues implements BestActions {
  /** An offset below this size has no digits left to compare actions on. */
  static final double UNDERFLOW = 1e10 * OrderedGaussSeidel.SMALLEST;

  private final Problem problem;
  private final Model model;
  private final double[] base;
  private final double[] offset;
  private final double[] error;
  private final int @Nullable [] proved;

  private final boolean fades;

  /** Found on first use, like a policy. It is immutable, so threads that race only do it twice. */
  private @Nullable ShortestPaths paths;

  /** An action's q less the state's base, in two parts, each with its error. */
  private record SplitQ(double base, double rounding, double offset, double error) {
    double leadOver(SplitQ other) {
      double lead = base - other.base;
      return (Math.abs(lead) < rounding + other.rounding ? 0 : lead) + (offset - other.offset);
    }
  }

  FlatValues(
      Problem problem, double[] base, double[] offset, double[] error, int @Nullable [] proved) {
    this.problem = problem;
    this.base = base;
    this.offset = offset;
    this.error = error;
    this.proved = proved;
    model = problem.model();
    fades = Arrays.stream(offset).anyMatch(x -> x > 0 && x < 1e-200);
  }

  double value(int state) {
    return base[state] + offset[state];
  }

  /** Where offsets underflow, the best actions are those that head for the goal. */
  @Override
  public int[] in(int state) {
    return fades && underflows(state) && paths().onTheWay(state)
        ? paths().actions(state)
        : tied(state);
  }

  @Override
  public double lead(int state, int action, int other) {
    return q(state, action).leadOver(q(state, other));
  }

  @Override
  public double error(int state) {
    return error[state];
  }

  @Override
  public int[] policy() {
    int[] actions = new int[base.length];
    Arrays.setAll(actions, this::choose);
    return actions;
  }

  private int choose(int state) {
    int[] open =
        problem.policy() == null
            ? in(state)
            : IntStream.range(0, model.actions(state))
                .filter(a -> problem.mayShow(state, a))
                .toArray();
    if (proved != null && Arrays.binarySearch(open, proved[state]) >= 0) {
      return proved[state];
    }
    int choice = open.length == 0 ? -1 : open[0];
    for (int i = 1; i < open.length; i++) {
      choice = lead(state, open[i], choice) > error[state] * 1e-6 ? open[i] : choice;
    }
    return choice;
  }

  /** Returns the paths from the states whose offsets underflow to those with positive ones. */
  private ShortestPaths paths() {
    ShortestPaths found = paths;
    if (found == null) {
      found = tiesThatUnderflow().pathsTo(s -> s != Model.END && offset[s] >= UNDERFLOW);
      paths = found;
    }
    return found;
  }

  private boolean underflows(int s) {
    return Math.abs(offset[s]) < UNDERFLOW && error[s] < UNDERFLOW;
  }

  private ActionGraph tiesThatUnderflow() {
    BitSet pairs = new BitSet();
    for (int s = 0; s < offset.length; s++) {
      if (underflows(s)) {
        for (int a : tied(s)) {
          pairs.set(model.pair(s, a));
        }
      }
    }
    return new ActionGraph(model, (s, a) -> pairs.get(model.pair(s, a)));
  }

  private int[] tied(int state) {
    SplitQ[] q = new SplitQ[model.actions(state)];
    int top = 0;
    for (int a = 0; a < q.length; a++) {
      q[a] = q(state, a);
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

  private SplitQ q(int state, int action) {
    Advantage onBase = new Advantage(model, base, 0);
    double advantage = FlatLevels.advantage(onBase, state, action);
    return new SplitQ(
        advantage,
        advantage == 0 ? 0 : Ties.ROUNDING * onBase.scale(state),
        model.gamma() * Bellman.meanNext(model, s -> offset[s], state, action),
        model.gamma() * Bellman.meanNext(model, s -> error[s], state, action));
  }
}
