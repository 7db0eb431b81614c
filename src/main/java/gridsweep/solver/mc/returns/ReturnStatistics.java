package gridsweep.solver.mc.returns;

import gridsweep.solver.mc.tables.Update;

/**
 * One state's returns. They are summed by episode, because episodes are independent and the returns
 * within one are not, and measured from the first, so that large values do not swamp the variance.
 */
final class ReturnStatistics {
  static final double Z = 1.959964;
  private static final double[] STUDENT = {12.706, 4.303, 3.182, 2.776};

  private long episodes;
  private long visits;
  private double origin;
  private double sum;
  private double sumSquared;
  private double sumTimesCount;
  private double countSquared;
  private double tails;
  private double lastSum;
  private int lastCount;

  /** Adds the returns of one episode. */
  void add(double total, int count) {
    if (episodes++ == 0) {
      origin = total / count;
    }
    double weight = count;
    double offset = total - weight * origin;
    visits += count;
    sum += offset;
    sumSquared += offset * offset;
    sumTimesCount += offset * weight;
    countSquared += weight * weight;
    lastSum = offset;
    lastCount = count;
  }

  /** Adds the discount with which a guess for the rest of a cut episode entered the returns. */
  void addTail(double discount) {
    tails += discount;
  }

  long visits() {
    return visits;
  }

  double mean() {
    return origin + sum / visits;
  }

  /** Returns the share of the mean that is guessed. */
  double guessedShare() {
    return tails / visits;
  }

  /** Returns the deviation of one episode's returns, scaled to one visit. */
  double deviation() {
    return Math.sqrt(squaredDeviations() / (episodes - 1)) * episodes / visits;
  }

  /**
   * Returns how far the 95% interval reaches on one side. Besides the spread seen, it allows for z²
   * episodes not yet seen that lie {@code reach} away, as Wilson's interval does for a coin.
   */
  double margin(double reach) {
    if (episodes < 2) {
      return Double.POSITIVE_INFINITY;
    }
    double deviation = deviation();
    double unseen = Z * Z * reach * reach / episodes;
    return student(episodes - 1) * Math.sqrt((deviation * deviation + unseen) / episodes);
  }

  private double squaredDeviations() {
    double mean = sum / visits;
    return Math.max(0, sumSquared - 2 * mean * sumTimesCount + mean * mean * countSquared);
  }

  /** Returns the 97.5% point of Student's t: from a table, then by its expansion in 1/degrees. */
  static double student(long degrees) {
    if (degrees <= STUDENT.length) {
      return STUDENT[(int) degrees - 1];
    }
    return Z + (2.3723 + (2.8225 + 2.5558 / degrees) / degrees) / degrees;
  }

  Update lastUpdate(int state) {
    long earlier = visits - lastCount;
    double before = earlier == 0 ? 0 : origin + (sum - lastSum) / earlier;
    return new Update(state, -1, before, origin + lastSum / lastCount, (double) lastCount / visits);
  }

  ReturnStatistics copy() {
    ReturnStatistics copy = new ReturnStatistics();
    copy.episodes = episodes;
    copy.visits = visits;
    copy.origin = origin;
    copy.sum = sum;
    copy.sumSquared = sumSquared;
    copy.sumTimesCount = sumTimesCount;
    copy.countSquared = countSquared;
    copy.tails = tails;
    copy.lastSum = lastSum;
    copy.lastCount = lastCount;
    return copy;
  }
}
