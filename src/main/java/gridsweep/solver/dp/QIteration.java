package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.exact.Problem;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Value iteration on action values finds q* (Sutton &amp; Barto §4.4, exercise 4.10).
 *
 * <pre>
 * Repeat:
 *   for each state s, and each of its actions a:
 *     Q(s, a) ← Σ p(s′, r | s, a)·[r + γ·V(s′)],  where V(s′) = max over a′ of Q(s′, a′)
 * until a sweep changes nothing
 * </pre>
 *
 * <p>Q is larger than V, but the best action can be read from it without the model. A step backs up
 * one action. The order chooses the states.
 */
public final class QIteration extends Sweeper implements ActionValues {
  private double[] q;
  private int action;

  private QIteration(Model model, Plan plan, ActionValues initial) {
    super(model, plan);
    q = new double[model.pairs()];
    for (int s = 0; s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        q[model.pair(s, a)] = Double.isFinite(initial.q(s, a)) ? initial.q(s, a) : 0;
      }
    }
    begin(this::backup);
  }

  private void backUp(int s, int a) {
    int pair = model.pair(s, a);
    double before = q[pair];
    q[pair] = lookAhead(s, a); // Σ p·[r + γ·V(s′)]
    boolean maxStays = before < value(s) && q[pair] < value(s);
    update(s, maxStays ? value(s) : backup(s), before, q[pair]);
  }

  @Override
  double backup(int s) {
    int first = model.pair(s, 0);
    double max = Double.NEGATIVE_INFINITY;
    for (int pair = first, end = first + model.actions(s); pair < end; pair++) {
      max = Math.max(max, q[pair]);
    }
    return max;
  }

  /** A step is one action, so a batch of whole states does not apply. */
  @Override
  int batch(int most) {
    return 0;
  }

  @Override
  boolean step() {
    int s = upcoming();
    backUp(s, action);
    if (++action < model.actions(s)) {
      return false;
    }
    action = 0;
    return leave(s);
  }

  @Override
  void afterSweep(double delta) {
    if (delta == 0) {
      finish();
    }
  }

  /** Only a backup out of turn takes all of a state's actions at once. */
  @Override
  void sweepState(int s) {
    IntStream.range(0, model.actions(s)).forEach(a -> backUp(s, a));
    action = 0;
  }

  @Override
  double priority(int s) {
    double largest = 0;
    for (int a = 0; a < model.actions(s); a++) {
      largest = Math.max(largest, Math.abs(lookAhead(s, a) - q(s, a)));
    }
    return largest;
  }

  /** Starts from all zeros. The seed is that of the random order. */
  public static QIteration start(Model model, Order order, long seed) {
    return start(model, order, seed, (state, action) -> 0);
  }

  /** Starts from a copy of these q values. Those that are not finite get 0. */
  public static QIteration start(Model model, Order order, long seed, ActionValues initial) {
    return new QIteration(model, Plan.of(Algorithm.VALUE_ITERATION, order).withSeed(seed), initial);
  }

  /**
   * Returns the optimal values within the options' tolerance, also at γ = 1, or the table after the
   * options' number of sweeps. The options' plan is not used.
   */
  public static Solution solve(Model model, Order order, long seed, Options options) {
    return SweepSolver.solve(
        Problem.solving(model), given -> start(given, order, seed), order, options);
  }

  /** Returns the action that the next step backs up. */
  public int nextAction() {
    return action;
  }

  @Override
  public double q(int state, int action) {
    return q[model.pair(state, Objects.checkIndex(action, model.actions(state)))];
  }

  @Override
  public QIteration copy() {
    QIteration copy = (QIteration) super.copy();
    copy.q = q.clone();
    return copy;
  }

  @Override
  public long bytes() {
    return super.bytes() + 8L * q.length;
  }
}
