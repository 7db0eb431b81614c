package gridsweep.check.trace.rule;

import gridsweep.command.Numbers;
import java.util.Arrays;

/** What is known of a program's step size. Each update narrows the range that α can be in. */
final class StepSchedule {
  /** Beyond so many visits, a step size that depends on their count need only not rise again. */
  private static final int MOST_COUNTED = 4096;

  /** The ways of choosing α. */
  enum Shape {
    GIVEN,
    LOGGED,
    ONE_OVER_N,
    CONSTANT,
    FALLING,
    FALLING_BY_VISITS,
    FALLING_BY_STATE_VISITS
  }

  private final Shape shape;
  private final double[] lows;
  private final double[] highs;
  private double low;
  private double high = 1;
  private int slot;

  StepSchedule(Shape shape) {
    this.shape = shape;
    int slots =
        shape == Shape.FALLING_BY_VISITS || shape == Shape.FALLING_BY_STATE_VISITS
            ? MOST_COUNTED
            : 0;
    lows = new double[slots];
    highs = new double[slots];
    Arrays.fill(highs, 1);
  }

  static StepSchedule of(double alpha) {
    StepSchedule schedule = new StepSchedule(Shape.GIVEN);
    schedule.low = alpha;
    schedule.high = alpha;
    return schedule;
  }

  Shape shape() {
    return shape;
  }

  /** Moves on to an update, which is an entry's n-th and its state's m-th. */
  void advance(long n, long m, double logged) {
    if (shape == Shape.LOGGED || shape == Shape.ONE_OVER_N) {
      high = shape == Shape.LOGGED ? logged : 1.0 / n;
      low = high;
    } else if (highs.length > 0) {
      long count = shape == Shape.FALLING_BY_VISITS ? n : m;
      slot = (int) Math.min(count, MOST_COUNTED) - 1;
      highs[slot] = Math.min(highs[slot], highs[Math.max(0, slot - 1)]);
      high = highs[slot];
      low = count < MOST_COUNTED ? lows[slot] : 0;
    }
  }

  /** Tells whether some possible α makes {@code α·direction} equal a change, within an error. */
  boolean fits(double change, double direction, double error) {
    double along = direction < 0 ? -change : change;
    double size = Math.abs(direction);
    // A step that has all but vanished is a missing update, not a small α.
    boolean vanished = along <= error && high * size > 1e4 * error;
    return !vanished && along >= low * size - error && along <= high * size + error;
  }

  /** Tells the same just after {@link #learn}, when a falling α is known to be near its highest. */
  boolean isNear(double change, double direction, double error) {
    return shape == Shape.FALLING
        ? Math.abs(change - high * direction) <= 3 * error
        : fits(change, direction, error);
  }

  /** Narrows the range to what a change that {@link #fits} allows. */
  void learn(double change, double direction, double error) {
    if (isKnown() || direction == 0) {
      return;
    }
    double spread = error / Math.abs(direction);
    high = Math.min(high, change / direction + spread);
    if (shape != Shape.FALLING) {
      low = Math.max(low, change / direction - spread);
    }
    if (highs.length > 0 && slot < MOST_COUNTED - 1) {
      highs[slot] = high;
      lows[slot] = low;
    }
  }

  /** Returns the likeliest α for this update: the one in its range with the fewest digits. */
  double alpha() {
    if (low == high) {
      return high;
    }
    double least = low > 0 ? low : high * (1 - 1e-4);
    for (double scale = 1; scale < 1e9; scale *= 10) {
      double round = Math.floor(high * scale) / scale;
      if (round >= least) {
        return round;
      }
    }
    return high;
  }

  double lowest() {
    return low;
  }

  double highest() {
    return high;
  }

  boolean isKnown() {
    return shape == Shape.GIVEN || shape == Shape.LOGGED || shape == Shape.ONE_OVER_N;
  }

  boolean falls() {
    return !isKnown() && shape != Shape.CONSTANT;
  }

  String description() {
    return switch (shape) {
      case GIVEN, CONSTANT -> "α " + Numbers.brief(alpha());
      case LOGGED -> "α as logged";
      case ONE_OVER_N -> "α 1/n";
      case FALLING -> "α falling with time";
      case FALLING_BY_VISITS, FALLING_BY_STATE_VISITS -> "α falling with the visits";
    };
  }
}
