package gridsweep.lesson.prospect;

import gridsweep.solver.mc.Dice;

/** A cell of a route, where each dig pays one of some amounts, all as likely. */
public final class Mine {
  private final int state;
  private final int route;
  private final double[] amounts;
  private final double mean;
  private final double variance;

  public Mine(int state, int route, double... amounts) {
    this.state = state;
    this.route = route;
    this.amounts = amounts;
    double mean = 0;
    double variance = 0;
    for (double amount : amounts) {
      mean += amount / amounts.length;
    }
    for (double amount : amounts) {
      variance += (amount - mean) * (amount - mean) / amounts.length;
    }
    this.mean = mean;
    this.variance = variance;
  }

  /** Returns a mine that pays this much more at every dig. */
  Mine plus(double shift) {
    double[] shifted = new double[amounts.length];
    for (int i = 0; i < shifted.length; i++) {
      shifted[i] = amounts[i] + shift;
    }
    return new Mine(state, route, shifted);
  }

  public int state() {
    return state;
  }

  int route() {
    return route;
  }

  double mean() {
    return mean;
  }

  /** Avoids {@code nextInt}, whose arithmetic a later Java may change. */
  double dig(Dice luck) {
    return amounts[(int) (((luck.nextLong() >>> 32) * amounts.length) >>> 32)];
  }

  /** Returns the square of two standard errors of the mean of so many digs. */
  double squaredMargin(int digs) {
    return 4 * variance / digs;
  }
}
