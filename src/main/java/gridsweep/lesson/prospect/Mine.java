package gridsweep.lesson.prospect;

import java.util.List;
import java.util.Random;

/** A cell of a route, where each dig pays one of some amounts, all as likely. */
public record Mine(int state, int route, List<Double> amounts, double mean, double deviation) {
  public static Mine of(int state, int route, List<Double> amounts) {
    double mean = 0;
    double variance = 0;
    for (double amount : amounts) {
      mean += amount / amounts.size();
    }
    for (double amount : amounts) {
      variance += (amount - mean) * (amount - mean) / amounts.size();
    }
    return new Mine(state, route, List.copyOf(amounts), mean, Math.sqrt(variance));
  }

  double dig(Random luck) {
    return amounts.get(luck.nextInt(amounts.size()));
  }

  /** Returns two standard errors of the mean of so many digs. */
  double margin(int digs) {
    return Math.sqrt(squaredMargin(digs));
  }

  double squaredMargin(int digs) {
    return 4 * deviation * deviation / digs;
  }
}
