package gridsweep.solver.mc.tables;

import gridsweep.solver.Model;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A learner's q values, which start at 0, and the greedy and ε-greedy choices among them. */
public final class QTable {
  private static final int TIED = -1;
  private static final int NONE = -2;

  private final EstimateTable values;
  private final int[] firstPair;

  /** Each state's highest value, kept up to date because every move asks for it. */
  private final double[] max;

  /** No other action of the state has a higher value. While the best stays above, it stays best. */
  private final double[] runnerUp;

  /** The action that has it, or {@link #TIED}, or for a terminal state {@link #NONE}. */
  private final int[] argmax;

  /** Starts with every value unknown. */
  public QTable(Simulator simulator) {
    firstPair = new int[simulator.states() + 1];
    for (int state = 0; state < simulator.states(); state++) {
      firstPair[state + 1] = Math.addExact(firstPair[state], simulator.actions(state));
    }
    values = new EstimateTable(size());
    max = new double[simulator.states()];
    runnerUp = new double[max.length];
    argmax = new int[max.length];
    Arrays.setAll(argmax, state -> actions(state) == 0 ? NONE : TIED);
  }

  /** Makes this new table equal to another for the same simulator. */
  public void copyFrom(QTable other) {
    values.copyFrom(other.values);
    System.arraycopy(other.max, 0, max, 0, max.length);
    System.arraycopy(other.runnerUp, 0, runnerUp, 0, max.length);
    System.arraycopy(other.argmax, 0, argmax, 0, max.length);
  }

  /** Returns the number of state-action pairs. */
  public int size() {
    return firstPair[firstPair.length - 1];
  }

  /** Returns the number of a pair, from 0 to below {@link #size}. */
  public int pair(int state, int action) {
    return firstPair[state] + action;
  }

  /** Returns the number of a state's actions: 0 for a terminal state and for {@link Model#END}. */
  public int actions(int state) {
    return state == Model.END ? 0 : firstPair[state + 1] - firstPair[state];
  }

  /** Tells whether an episode is over on arriving at {@code next}. */
  public boolean ends(int next) {
    return next == Model.END || argmax[next] == NONE;
  }

  /** Returns Q(state, action). */
  public double get(int state, int action) {
    return values.get(pair(state, action));
  }

  /** Returns the value to show: NaN until there has been a guess or an update. */
  public double estimate(int state, int action) {
    return values.estimate(pair(state, Objects.checkIndex(action, actions(state))));
  }

  /** Takes an initial value, unless it is not a finite number. */
  public void guess(int state, int action, double value) {
    double before = get(state, action);
    values.guess(pair(state, action), value);
    if (get(state, action) != before) {
      keepMax(state, action, value);
    }
  }

  /** Returns the updates of all pairs together. */
  public long totalUpdates() {
    return values.totalUpdates();
  }

  /** Sets Q ← Q + stepSize·(target − Q) for one pair. */
  public void update(int state, int action, double target, double stepSize) {
    int pair = pair(state, action);
    if (values.updateChanges(pair, target, stepSize)) {
      keepMax(state, action, values.get(pair));
    }
  }

  private void keepMax(int state, int action, double value) {
    int best = argmax[state];
    if (action == best && value > runnerUp[state]) {
      max[state] = value;
    } else if (action != best && best != TIED && value < max[state]) {
      runnerUp[state] = Math.max(runnerUp[state], value);
    } else if (actions(state) == 4) {
      findMaxOfFour(state, firstPair[state]);
    } else {
      findMax(state, firstPair[state], actions(state));
    }
  }

  private void findMax(int state, int first, int actions) {
    int best = actions - 1;
    double top = values.get(first + best);
    double second = Double.NEGATIVE_INFINITY;
    for (int action = best; action-- != 0; ) {
      double q = values.get(first + action);
      if (q > second) {
        best = q > top ? action : best;
        second = Math.min(top, q);
        top = Math.max(top, q);
      }
    }
    setMax(state, best, top, second);
  }

  /** For a map. It has no branch on the values, which the processor would often mispredict. */
  private void findMaxOfFour(int state, int first) {
    double q3 = values.get(first + 3);
    double q0 = values.get(first);
    double q1 = values.get(first + 1);
    double q2 = values.get(first + 2);
    double left = Math.max(q0, q1);
    double right = Math.max(q2, q3);
    int pairs = sign(q0 - q1) | ((2 + sign(q2 - q3)) << 2);
    int best = (pairs >> (2 * sign(left - right))) & 3;
    double second = Math.max(Math.min(left, right), Math.max(Math.min(q0, q1), Math.min(q2, q3)));
    setMax(state, best, Math.max(left, right), second);
  }

  private void setMax(int state, int best, double top, double second) {
    max[state] = top;
    runnerUp[state] = second;
    argmax[state] = top == second ? TIED : best;
  }

  /** Returns 1 for a negative number and otherwise 0. No q value is -0. */
  private static int sign(double difference) {
    return (int) (Double.doubleToRawLongBits(difference) >>> 63);
  }

  /** Returns how often a pair has been updated. */
  public long updates(int state, int action) {
    return values.updates(pair(state, action));
  }

  /** Returns a pair's updates, plus one if it started from a guess. */
  public long evidence(int state, int action) {
    return values.evidence(pair(state, action));
  }

  /** Returns a state's highest q value, or 0 if it has no actions. */
  public double max(int state) {
    return state == Model.END ? 0 : max[state];
  }

  /** Returns the best of a state's actions that have an estimate, or -1 if none has. */
  public int bestKnownAction(int state) {
    int best = -1;
    for (int action = 0; action < actions(state); action++) {
      if (evidence(state, action) > 0 && (best < 0 || beats(state, action, best))) {
        best = action;
      }
    }
    return best;
  }

  /**
   * Of two equal actions, the one that has had its value longer wins. At γ = 1, a free move in a
   * circle comes to equal the move that arrives, but only by copying that move's value.
   */
  private boolean beats(int state, int action, int other) {
    double lead = get(state, action) - get(state, other);
    return lead > 0
        || (lead == 0
            && values.changedAt(pair(state, action)) < values.changedAt(pair(state, other)));
  }

  /** Draws an ε-greedy action. Ties are drawn too, or a table of zeros would never leave a wall. */
  public int epsilonGreedy(int state, double epsilon, Dice dice) {
    if (dice.nextDouble() < epsilon) {
      return dice.nextInt(actions(state));
    }
    return argmax[state] < 0 ? drawTied(state, dice) : argmax[state];
  }

  private int drawTied(int state, Dice dice) {
    int ties = ties(state);
    int skip = ties > 1 ? dice.nextInt(ties) : 0;
    int pair = firstPair[state];
    while ((skip -= isBest(state, pair)) >= 0) {
      pair++;
    }
    return pair - firstPair[state];
  }

  /** Returns 1 if a pair has its state's highest value, and otherwise 0. */
  private int isBest(int state, int pair) {
    return 1 - sign(values.get(pair) - max[state]);
  }

  /** Returns the chance that {@link #epsilonGreedy} draws an action. */
  public double probability(int state, int action, double epsilon) {
    double greedy =
        get(state, action) == max[state] ? 1.0 / (argmax[state] == TIED ? ties(state) : 1) : 0;
    return epsilon / actions(state) + (1 - epsilon) * greedy;
  }

  /** Returns how many of a state's actions have the highest value. */
  private int ties(int state) {
    int count = 0;
    for (int pair = firstPair[state]; pair != firstPair[state + 1]; pair++) {
      count += isBest(state, pair);
    }
    return count;
  }

  /** Forgets the updates logged so far, and logs at most this many of the coming ones. */
  public void startLog(int most) {
    values.startLog(most);
  }

  /** Returns the logged updates. */
  public List<Update> lastUpdates() {
    return values.lastUpdates().stream().map(this::named).toList();
  }

  private Update named(Update ofPair) {
    int pair = ofPair.state();
    int found = Arrays.binarySearch(firstPair, pair);
    int state = found < 0 ? -found - 2 : found;
    while (actions(state) == 0) {
      state++;
    }
    return new Update(
        state, pair - firstPair[state], ofPair.before(), ofPair.target(), ofPair.stepSize());
  }

  /** Returns about how much memory a copy takes. */
  public long bytes() {
    return values.bytes() + 24L * firstPair.length;
  }
}
