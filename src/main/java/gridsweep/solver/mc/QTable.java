package gridsweep.solver.mc;

import java.util.Arrays;
import java.util.List;

/** A learner's q values, and the choices that follow from them. */
final class QTable {
  final Estimates pairs;
  private final int[] firstPair;

  QTable(Simulator simulator) {
    firstPair = new int[simulator.states() + 1];
    for (int state = 0; state < simulator.states(); state++) {
      firstPair[state + 1] = Math.addExact(firstPair[state], simulator.actions(state));
    }
    pairs = new Estimates(size());
  }

  QTable(QTable other) {
    firstPair = other.firstPair;
    pairs = new Estimates(other.pairs);
  }

  int size() {
    return firstPair[firstPair.length - 1];
  }

  int pair(int state, int action) {
    return firstPair[state] + action;
  }

  int actions(int state) {
    return firstPair[state + 1] - firstPair[state];
  }

  /** Returns the highest q value, with 0 for an action that has not been tried. */
  double max(int state) {
    double max = Double.NEGATIVE_INFINITY;
    for (int pair = firstPair[state]; pair < firstPair[state + 1]; pair++) {
      double q = pairs.get(pair);
      max = q > max ? q : max;
    }
    return max;
  }

  /** Returns the highest q value among the actions tried, or NaN if there is none. */
  double maxKnown(int state) {
    double max = Double.NaN;
    for (int pair = firstPair[state]; pair < firstPair[state + 1]; pair++) {
      if (pairs.known(pair) && !(pairs.get(pair) <= max)) {
        max = pairs.get(pair);
      }
    }
    return max;
  }

  /** Draws an ε-greedy action. Ties are drawn too, or a table of zeros would never leave a wall. */
  int choose(int state, double epsilon, Dice dice) {
    if (dice.nextDouble() < epsilon) {
      return dice.nextInt(actions(state));
    }
    double max = max(state);
    int ties = count(state, max);
    int skip = ties > 1 ? dice.nextInt(ties) : 0;
    int action = 0;
    while (pairs.get(pair(state, action)) != max || skip-- > 0) {
      action++;
    }
    return action;
  }

  /** Returns the chance that {@link #choose} draws an action. */
  double chance(int state, int action, double epsilon) {
    double max = max(state);
    double greedy = pairs.get(pair(state, action)) == max ? 1.0 / count(state, max) : 0;
    return epsilon / actions(state) + (1 - epsilon) * greedy;
  }

  /** Returns how many of a state's actions have exactly this value. */
  int count(int state, double value) {
    int count = 0;
    for (int pair = firstPair[state]; pair < firstPair[state + 1]; pair++) {
      count += pairs.get(pair) == value ? 1 : 0;
    }
    return count;
  }

  List<Update> lastUpdates() {
    return pairs.log(
        (pair, before, target, stepSize) -> {
          int state = stateOf(pair);
          return new Update(state, pair - firstPair[state], before, target, stepSize);
        });
  }

  private int stateOf(int pair) {
    int found = Arrays.binarySearch(firstPair, pair);
    int state = found < 0 ? -found - 2 : found;
    while (actions(state) == 0) {
      state++;
    }
    return state;
  }
}
