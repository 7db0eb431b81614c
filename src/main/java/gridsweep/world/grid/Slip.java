package gridsweep.world.grid;

import gridsweep.io.BadInputException;

/** The chances that a move turns left, right or back, or does not happen. */
public record Slip(double left, double right, double back, double stay) {
  public static final Slip NONE = new Slip(0, 0, 0, 0);

  /** FrozenLake's ice: a third each to the left and the right. */
  static final Slip ICE = new Slip(1.0 / 3, 1.0 / 3, 0, 0);

  private static final double ROUNDING = 1e-12;

  /** Refuses chances that are negative or add up to more than 1. */
  public Slip {
    double sum = left + right + back + stay;
    if (left < 0 || right < 0 || back < 0 || stay < 0) {
      throw new BadInputException("a chance of slip cannot be negative");
    }
    if (!(sum <= 1 + ROUNDING)) {
      throw new BadInputException(
          "the chances of slip add up to " + (float) sum + ", which is more than 1");
    }
  }

  public double total() {
    return Math.min(1, left + right + back + stay);
  }

  /** The chance of the move that was meant. */
  public double intended() {
    double rest = 1 - total();
    return rest < ROUNDING ? 0 : rest;
  }

  /** Slip of another total in the same proportions; from no slip, half left and half right. */
  public Slip scaledTo(double total) {
    double old = total();
    if (old == 0) {
      return new Slip(total / 2, total / 2, 0, 0);
    }
    return total == old
        ? this
        : new Slip(left / old * total, right / old * total, back / old * total, stay / old * total);
  }
}
