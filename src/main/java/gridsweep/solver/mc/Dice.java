package gridsweep.solver.mc;

import java.util.random.RandomGenerator;

/** A seeded random source (SplitMix64) that, unlike the JDK's, can be copied in mid-run. */
public final class Dice implements RandomGenerator {
  private long position;

  /** Starts the sequence that belongs to a seed. */
  public Dice(long seed) {
    position = seed;
  }

  @Override
  public long nextLong() {
    position += 0x9e3779b97f4a7c15L;
    long z = (position ^ (position >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  /** Returns dice that will draw the same numbers as these. */
  public Dice copy() {
    return new Dice(position);
  }

  void copyFrom(Dice other) {
    position = other.position;
  }
}
