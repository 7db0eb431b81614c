package gridsweep.solver.mc.returns;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Counts of returns in at most 32 equal bins, which double in width to take in a new return. */
public final class ReturnHistogram {
  private static final int BINS = 32;

  private final long[] counts;
  private double width;
  private double lowest;
  private double highest;

  ReturnHistogram(double first) {
    // Narrow enough for any spread worth drawing, and wide enough for exact bin numbers.
    this(
        new long[BINS], Math.scalb(1.0, Math.max(-40, Math.getExponent(first) - 20)), first, first);
  }

  private ReturnHistogram(long[] counts, double width, double lowest, double highest) {
    this.counts = counts;
    this.width = width;
    this.lowest = lowest;
    this.highest = highest;
  }

  void add(double value) {
    if (value < lowest || value > highest) {
      stretch(Math.min(lowest, value), Math.max(highest, value));
    }
    counts[binOf(value)]++;
  }

  private void stretch(double newLowest, double newHighest) {
    long[] old = counts();
    double oldLow = low();
    double oldWidth = width;
    lowest = newLowest;
    highest = newHighest;
    while (binOf(highest) >= BINS) {
      width *= 2;
    }
    Arrays.fill(counts, 0);
    IntStream.range(0, old.length).forEach(i -> counts[binOf(oldLow + i * oldWidth)] += old[i]);
  }

  private int binOf(double value) {
    return (int) (Math.floor(value / width) - Math.floor(lowest / width));
  }

  /** Returns the counts, from the bin of the lowest return to that of the highest. */
  public long[] counts() {
    return Arrays.copyOf(counts, binOf(highest) + 1);
  }

  /** Returns the lower edge of the first bin. */
  public double low() {
    return Math.floor(lowest / width) * width;
  }

  /** Returns the width of a bin. */
  public double binWidth() {
    return width;
  }

  /** Returns the lowest return seen. */
  public double lowest() {
    return lowest;
  }

  /** Returns the highest return seen. */
  public double highest() {
    return highest;
  }

  ReturnHistogram copy() {
    return new ReturnHistogram(counts.clone(), width, lowest, highest);
  }
}
