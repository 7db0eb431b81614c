package gridsweep.solver.dp;

import java.util.SplittableRandom;

/** A new permutation for each sweep, which depends only on the seed and the sweep's number. */
final class RandomOrder extends SweepOrder {
  private final int[] ascending;
  private final long seed;

  RandomOrder(int[] ascending, long seed) {
    super(ascending);
    this.ascending = ascending;
    this.seed = seed;
  }

  @Override
  void beginSweep(long number) {
    SplittableRandom random = new SplittableRandom(seed * 0x2545F4914F6CDD1DL + number);
    int[] shuffled = new int[ascending.length];
    for (int i = 0; i < shuffled.length; i++) {
      int j = random.nextInt(i + 1);
      shuffled[i] = shuffled[j];
      shuffled[j] = ascending[i];
    }
    states = shuffled;
  }

  @Override
  SweepOrder copy() {
    RandomOrder copy = new RandomOrder(ascending, seed);
    copy.states = states;
    return copy;
  }

  @Override
  long bytes() {
    return 4L * states.length;
  }
}
