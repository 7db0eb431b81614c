package gridsweep.solver.dp;

import java.util.SplittableRandom;

/** A new permutation for each sweep, which depends only on the seed and the sweep's number. */
final class RandomOrder extends SweepOrder {
  private final long seed;
  private int[] shuffled;

  RandomOrder(int[] states, long seed) {
    super(states);
    this.seed = seed;
    shuffled = states;
  }

  @Override
  void beginSweep(long number) {
    SplittableRandom random = new SplittableRandom(seed * 0x2545F4914F6CDD1DL + number);
    shuffled = new int[states.length];
    for (int i = 0; i < states.length; i++) {
      int j = random.nextInt(i + 1);
      shuffled[i] = shuffled[j];
      shuffled[j] = states[i];
    }
  }

  @Override
  int next(int done) {
    return done < shuffled.length ? shuffled[done] : -1;
  }

  @Override
  SweepOrder copy() {
    RandomOrder copy = new RandomOrder(states, seed);
    copy.shuffled = shuffled;
    return copy;
  }

  @Override
  long bytes() {
    return 4L * states.length;
  }
}
