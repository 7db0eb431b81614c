package gridsweep.solver.dp;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.Work;

/**
 * Value iteration on q: q(s, a) ← Σ p·(r + γ·max q(s′, ·)). A step backs up one pair, and a round
 * is a sweep. The order chooses a state, whose actions are then backed up in turn.
 */
public final class QIteration extends Stepper implements ActionValues {
  private final Order order;
  private final Schedule schedule;
  private final double[] q;
  private final double[] best;
  private final double[] read;
  private int statesDone;
  private int action;
  private double largestChange;
  private double largestChangeInLastSweep;

  private QIteration(Model model, Order order, long seed, ActionValues first) {
    super(model);
    this.order = order;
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
    schedule = new Schedule(model, Plan.of(Algorithm.VALUE_ITERATION, order).withSeed(seed));
    schedule.beginSweep(0);
    schedule.prioritize(this::largestError);
    if (schedule.drained()) {
      finish();
    }
  }

  private QIteration(QIteration other) {
    super(other);
    order = other.order;
    schedule = new Schedule(other.schedule);
    q = other.q.clone();
    best = other.best.clone();
    read = order == Order.SYNCHRONOUS ? other.read.clone() : best;
    statesDone = other.statesDone;
    action = other.action;
    largestChange = other.largestChange;
    largestChangeInLastSweep = other.largestChangeInLastSweep;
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
    return QRun.solve(model, order, seed, options);
  }

  @Override
  boolean step() {
    int state = upcoming();
    int pair = model.pair(state, action);
    double value = lookAhead(state, action);
    largestChange = Math.max(largestChange, Math.abs(value - q[pair]));
    q[pair] = value;
    countBackup(state);
    best[state] = value;
    for (int a = 0; a < model.actions(state); a++) {
      best[state] = Math.max(best[state], q(state, a));
    }
    if (++action < model.actions(state)) {
      return false;
    }
    action = 0;
    schedule.written(state, this::largestError);
    boolean over = schedule.next(++statesDone) < 0;
    if (over) {
      endSweep();
    }
    return over;
  }

  private void endSweep() {
    if (largestChange == 0 || schedule.drained()) {
      finish();
    }
    statesDone = 0;
    largestChangeInLastSweep = largestChange;
    largestChange = 0;
    if (order == Order.SYNCHRONOUS) {
      System.arraycopy(best, 0, read, 0, best.length);
    }
    schedule.beginSweep(rounds() + 1);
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

  /** Returns the action that the next step backs up: one choice of {@code explain(nextState())}. */
  public int nextAction() {
    return action;
  }

  /** Returns the largest change of a q value in the last complete sweep. It is not the error. */
  public double largestChangeInLastSweep() {
    return largestChangeInLastSweep;
  }

  @Override
  public double q(int state, int action) {
    return q[model.pair(state, action)];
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
