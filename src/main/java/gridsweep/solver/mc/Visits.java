package gridsweep.solver.mc;

import java.util.Arrays;

/** The backward pass over one episode: for each state, the returns that an estimator counts. */
final class Visits {
  private final Estimator estimator;
  private final double[] sums;
  private final int[] counts;
  private int[] states = new int[0];
  private int size;

  Visits(int states, Estimator estimator) {
    this.estimator = estimator;
    sums = new double[states];
    counts = new int[states];
  }

  /**
   * Forgets the last episode and reads the first {@code counted} moves of this one.
   *
   * @param rest the return after the last move
   */
  void read(Episode episode, int counted, double gamma, double rest) {
    for (int i = 0; i < size; i++) {
      sums[states[i]] = 0;
      counts[states[i]] = 0;
    }
    int room = Math.min(episode.length, counts.length) + 1;
    if (states.length < room) {
      states = Arrays.copyOf(states, 2 * room);
    }
    double[] rewards = episode.rewards;
    int[] path = episode.states;
    double earned = rest;
    int t = episode.length - 1;
    for (; t >= counted; t--) {
      earned = rewards[t] + gamma * earned;
    }
    boolean every = estimator == Estimator.EVERY_VISIT;
    boolean last = estimator == Estimator.FAULTY_LAST_VISIT;
    int found = 0;
    for (; t >= 0; t--) {
      earned = rewards[t] + gamma * earned;
      int state = path[t];
      int later = counts[state]++;
      // Keeps the state only if it is new, without a branch that would often be mispredicted.
      states[found] = state;
      found += (later - 1) >>> 31;
      if (every) {
        sums[state] += earned;
      } else if (!last || later == 0) {
        // Going backwards, the return written last is that of the first visit.
        sums[state] = earned;
      }
    }
    size = found;
  }

  /** Returns the number of different states visited. */
  int size() {
    return size;
  }

  int state(int index) {
    return states[index];
  }

  double sum(int state) {
    return sums[state];
  }

  int count(int state) {
    return estimator == Estimator.EVERY_VISIT ? counts[state] : 1;
  }
}
