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

  private final EstimateTable values;
  private final int[] firstPair;

  /** When each value last changed, counted in updates of the table. */
  private final long[] changedAt;

  /** Each state's highest value, kept up to date because every move asks for it. */
  private final double[] max;

  /** The action that has it, or {@link #TIED}. */
  private final int[] argmax;

  /** Starts with every value unknown. */
  public QTable(Simulator simulator) {
    firstPair = new int[simulator.states() + 1];
    for (int state = 0; state < simulator.states(); state++) {
      firstPair[state + 1] = Math.addExact(firstPair[state], simulator.actions(state));
    }
    values = new EstimateTable(size());
    changedAt = new long[size()];
    max = new double[simulator.states()];
    argmax = new int[max.length];
    Arrays.fill(argmax, TIED);
  }

  /** Makes this new table equal to another for the same simulator. */
  public void copyFrom(QTable other) {
    values.copyFrom(other.values);
    System.arraycopy(other.changedAt, 0, changedAt, 0, size());
    System.arraycopy(other.max, 0, max, 0, max.length);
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
    keepMax(state, action, before);
  }

  /** Returns the updates of all pairs together. */
  public long totalUpdates() {
    return values.totalUpdates();
  }

  /** Sets Q ← Q + stepSize·(target − Q) for one pair. */
  public void update(int state, int action, double target, double stepSize) {
    int pair = pair(state, action);
    double before = values.get(pair);
    values.update(pair, target, stepSize);
    if (values.get(pair) != before) {
      changedAt[pair] = values.totalUpdates();
      keepMax(state, action, before);
    }
  }

  private void keepMax(int state, int action, double before) {
    double now = get(state, action);
    if (now == before || (now < max[state] && before < max[state])) {
      return;
    }
    int first = firstPair[state];
    int pair = firstPair[state + 1] - 1;
    int best = pair - first;
    double top = values.get(pair);
    while (pair-- != first) {
      double q = values.get(pair);
      best = q > top ? pair - first : q == top ? TIED : best;
      top = q > top ? q : top;
    }
    max[state] = top;
    argmax[state] = best;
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
        || (lead == 0 && changedAt[pair(state, action)] < changedAt[pair(state, other)]);
  }

  /** Draws an ε-greedy action. Ties are drawn too, or a table of zeros would never leave a wall. */
  public int epsilonGreedy(int state, double epsilon, Dice dice) {
    if (dice.nextDouble() < epsilon) {
      return dice.nextInt(actions(state));
    }
    return argmax[state] == TIED ? drawTied(state, dice) : argmax[state];
  }

  private int drawTied(int state, Dice dice) {
    int ties = ties(state);
    int skip = ties > 1 ? dice.nextInt(ties) : 0;
    int action = 0;
    while (get(state, action) != max[state] || skip-- > 0) {
      action++;
    }
    return action;
  }

  /** Returns the chance that {@link #epsilonGreedy} draws an action. */
  public double probability(int state, int action, double epsilon) {
    double greedy = get(state, action) == max[state] ? 1.0 / ties(state) : 0;
    return epsilon / actions(state) + (1 - epsilon) * greedy;
  }

  /** Returns how many of a state's actions have the highest value. */
  private int ties(int state) {
    if (argmax[state] != TIED) {
      return 1;
    }
    int count = 0;
    for (int pair = firstPair[state]; pair < firstPair[state + 1]; pair++) {
      count += values.get(pair) == max[state] ? 1 : 0;
    }
    return count;
  }

  /** Forgets the updates logged so far. */
  public void clearLog() {
    values.clearLog();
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
    return values.bytes() + 8L * size() + 16L * firstPair.length;
  }
}
