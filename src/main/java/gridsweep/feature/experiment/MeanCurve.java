package gridsweep.feature.experiment;

import java.util.Arrays;
import java.util.List;

/** For each round, the mean of a measure over runs and its 95% interval. Rounds count from 0. */
public final class MeanCurve {
  /**
   * Student's t at 97.5% for one to four degrees of freedom, where the series below is too rough.
   */
  private static final List<Double> FIRST_T = List.of(12.7062, 4.30265, 3.18245, 2.77645);

  private static final int FIELDS = 3;

  /**
   * For each round: the runs that had a number, their mean, and their squared distances from it.
   */
  private double[] moments = new double[0];

  private int rounds;

  /** Adds a run. One that ended sooner than others keeps its last number. */
  void add(double[] numbers, int length) {
    extendTo(length);
    for (int round = 0; length > 0 && round < rounds; round++) {
      double number = numbers[Math.min(round, length - 1)];
      if (!Double.isNaN(number)) {
        merge(FIELDS * round, 1, number, 0);
      }
    }
  }

  /** Adds the runs of another curve. */
  void add(MeanCurve other) {
    extendTo(other.rounds);
    for (int round = 0; other.rounds > 0 && round < rounds; round++) {
      int at = FIELDS * Math.min(round, other.rounds - 1);
      if (other.moments[at] > 0) {
        merge(FIELDS * round, other.moments[at], other.moments[at + 1], other.moments[at + 2]);
      }
    }
  }

  private void extendTo(int length) {
    if (length > rounds) {
      moments = Arrays.copyOf(moments, FIELDS * length);
      for (int round = rounds; rounds > 0 && round < length; round++) {
        System.arraycopy(moments, FIELDS * (rounds - 1), moments, FIELDS * round, FIELDS);
      }
      rounds = length;
    }
  }

  /** Chan's update, which stays accurate where sums of squares would cancel. */
  private void merge(int at, double count, double mean, double squares) {
    double before = moments[at];
    double gap = mean - moments[at + 1];
    double share = count / (before + count);
    moments[at] += count;
    // One run of minus infinity makes the mean that, and leaves no interval.
    moments[at + 1] += Double.isFinite(gap) ? gap * share : mean;
    moments[at + 2] += squares + gap * gap * before * share;
  }

  public int rounds() {
    return rounds;
  }

  /** Returns the mean, or NaN if no run had a number in this round. */
  public double mean(int round) {
    return moments[FIELDS * round] == 0 ? Double.NaN : moments[FIELDS * round + 1];
  }

  /** Returns half the width of the 95% interval, or NaN with fewer than two runs. */
  public double margin(int round) {
    double runs = moments[FIELDS * round];
    double margin =
        runs < 2
            ? Double.NaN
            : t(runs - 1) * Math.sqrt(moments[FIELDS * round + 2] / (runs - 1) / runs);
    return Double.isFinite(margin) ? margin : Double.NaN;
  }

  /** The Cornish-Fisher series (Abramowitz and Stegun 26.7.5). */
  private static double t(double freedom) {
    if (freedom <= FIRST_T.size()) {
      return FIRST_T.get((int) freedom - 1);
    }
    return 1.959964
        + (2.372272 + (2.822499 + (2.555850 + 1.589534 / freedom) / freedom) / freedom) / freedom;
  }

  long bytes() {
    return 8L * moments.length;
  }
}
