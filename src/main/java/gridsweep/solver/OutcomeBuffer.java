package gridsweep.solver;

import java.util.Arrays;

/** The outcomes of the action that a {@link ModelBuilder} is reading. */
final class OutcomeBuffer {
  /** How far back to look for an equal reward. Merging only saves space, so it may give up. */
  private static final int MERGE_REACH = 64;

  private int[] slots = new int[8];
  private double[] probabilities = new double[8];
  private double[] rewards = new double[8];
  private int[] earlierInSlot = new int[8];
  private int[] lastInSlot = new int[8];
  private int count;

  /** The probabilities before any were merged, whose digits tell how they were rounded. */
  private double[] written = new double[8];

  private int writtenCount;

  void clear() {
    count = 0;
    writtenCount = 0;
  }

  void add(int slot, double probability, double reward) {
    if (writtenCount == written.length) {
      written = Arrays.copyOf(written, writtenCount * 2);
    }
    written[writtenCount++] = probability;
    if (slot >= lastInSlot.length) {
      lastInSlot = Arrays.copyOf(lastInSlot, slot * 2);
    }
    int last = lastInSlot[slot];
    int earlier = last < count && slots[last] == slot ? last : -1;
    for (int o = earlier, tries = 0; o >= 0 && tries < MERGE_REACH; o = earlierInSlot[o], tries++) {
      if (rewards[o] == reward) {
        probabilities[o] += probability;
        return;
      }
    }
    if (count == slots.length) {
      slots = Arrays.copyOf(slots, count * 2);
      probabilities = Arrays.copyOf(probabilities, count * 2);
      rewards = Arrays.copyOf(rewards, count * 2);
      earlierInSlot = Arrays.copyOf(earlierInSlot, count * 2);
    }
    slots[count] = slot;
    probabilities[count] = probability;
    rewards[count] = reward + 0.0; // never -0
    earlierInSlot[count] = earlier;
    lastInSlot[slot] = count++;
  }

  /** Rescales the probabilities to a sum of 1, and returns the sum that they had. */
  double normalise() {
    double sum = 0;
    for (int o = 0; o < count; o++) {
      sum += probabilities[o];
    }
    Probabilities.rescale(sum, probabilities, 0, count);
    return sum;
  }

  boolean roundingExplains(double sum) {
    return Probabilities.isRounded(sum, written, 0, writtenCount);
  }

  int row(ListPool rows) {
    return rows.intern(slots, probabilities, count);
  }

  int rewardList(ListPool lists) {
    return lists.intern(slots, rewards, paysOneReward() ? 1 : count);
  }

  double expectedReward() {
    if (paysOneReward()) {
      return rewards[0];
    }
    double mean = 0;
    for (int o = 0; o < count; o++) {
      mean += probabilities[o] * rewards[o];
    }
    return mean;
  }

  private boolean paysOneReward() {
    for (int o = 1; o < count; o++) {
      if (rewards[o] != rewards[0]) {
        return false;
      }
    }
    return true;
  }
}
