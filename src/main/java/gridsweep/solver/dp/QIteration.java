package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.Work;
import java.util.Objects;

/**
 * Value iteration on q: q(s, a) ← Σ p·(r + γ·max q(s′, ·)). A step backs up one pair, and a round
 * is a sweep. The order chooses a state, whose actions are then backed up in turn.
 */
public final class QIteration extends Stepper implements ActionValues {
  private final Order order;
  private final SweepSchedule schedule;
  private final Settling settling;
  private final double[] q;
  private final double[] best;
  private final double[] read;
  private int statesDone;
  private int action;

  private QIteration(Model model, Order order, long seed, ActionValues first) {
    super(model);
    this.order = order;
    settling = new Settling();
    q = new double[model.pairs()];
    best = new double[model.states()];
    for (int s = 0; s < best.length; s++) {
      for (int a = 0; a < model.actions(s); a++) {
        double given = first.q(s, a);
        q[model.pair(s, a)] = Double.isFinite(given) ? given : 0;
        best[s] = a == 0 ? q(s, a) : Math.max(best[s], q(s, a));
      }
    }
    read = order == Order.SYNCHRONOUS ? best.clone() : best;
    schedule = new SweepSchedule(model, Plan.of(Algorithm.VALUE_ITERATION, order).withSeed(seed));
    schedule.beginSweep(0);
    schedule.prioritize(this::largestError);
    if (schedule.drained()) {
      finish();
    }
  }

  private QIteration(QIteration other) {
    super(other);
    order = other.order;
    settling = new Settling(other.settling);
    schedule = new SweepSchedule(other.schedule);
    q = other.q.clone();
    best = other.best.clone();
    read = order == Order.SYNCHRONOUS ? other.read.clone() : best;
    statesDone = other.statesDone;
    action = other.action;
  }

  /** Starts from all zeros. The seed is that of the random order. */
  public static QIteration start(Model model, Order order, long seed) {
    return start(model, order, seed, (state, action) -> 0);
  }

  /** Starts from a copy of these q values. Those that are not finite get 0. */
  public static QIteration start(Model model, Order order, long seed, ActionValues first) {
    return new QIteration(model, order, seed, first);
  }

  /**
   * Returns the optimal values within the options' tolerance, also at γ = 1, or the table after the
   * options' number of sweeps. The options' plan is not used.
   */
  public static Solution solve(Model model, Order order, long seed, Options options) {
    return Textbook.solve(
        Problem.solving(model),
        (given, effort) -> new Textbook.OnQ(start(given, order, seed), effort),
        options);
  }

  @Override
  boolean step() {
    int state = upcoming();
    int pair = model.pair(state, action);
    double value = lookAhead(state, action);
    settling.written(q[pair], value);
    q[pair] = value;
    countBackup(state);
    best[state] = value;
    for (int a = 0; a < model.actions(state); a++) {
      best[state] = Math.max(best[state], q[model.pair(state, a)]);
    }
    if (++action < model.actions(state)) {
      return false;
    }
    action = 0;
    schedule.written(state, this::largestError);
    return schedule.next(++statesDone) < 0;
  }

  @Override
  void afterRound() {
    settling.endSweep();
    if (settling.largestInLastSweep() == 0 || schedule.drained()) {
      finish();
    }
    statesDone = 0;
    if (order == Order.SYNCHRONOUS) {
      System.arraycopy(best, 0, read, 0, best.length);
    }
    schedule.beginSweep(rounds());
  }

  private double largestError(int state) {
    double largest = 0;
    for (int a = 0; a < model.actions(state); a++) {
      largest = Math.max(largest, Math.abs(lookAhead(state, a) - q(state, a)));
    }
    return largest;
  }

  @Override
  int upcoming() {
    return schedule.next(statesDone);
  }

  @Override
  double read(int state) {
    return read[state];
  }

  Order order() {
    return order;
  }

  /** Returns the action that the next step backs up: one choice of {@code explain(nextState())}. */
  public int nextAction() {
    return action;
  }

  /** Returns the largest change of a q value in the last complete sweep. It is not the error. */
  public double largestChangeInLastSweep() {
    return settling.largestInLastSweep();
  }

  @Override
  public double q(int state, int action) {
    return q[model.pair(state, Objects.checkIndex(action, model.actions(state)))];
  }

  /** Returns the largest of a state's newest q values. */
  @Override
  public double value(int state) {
    return best[state];
  }

  @Override
  public Work work() {
    return super.work().plus(new Work(0, 0, schedule.queueOperations()));
  }

  @Override
  public QIteration copy() {
    return new QIteration(this);
  }

  @Override
  public long bytes() {
    return 256 + 8L * q.length + 32L * best.length;
  }
}
