package gridsweep.world;

import gridsweep.io.BadInputException;
import gridsweep.table.Numerals;

/** A number of a world that {@code World.with} can change, with the range that it accepts. */
public record Parameter(String name, double value, double min, double max, String about) {
  /** The end of the range of a number that has no natural end, such as a reward. */
  public static final double UNBOUNDED = 1e12;

  /** Refuses a value that is out of range. */
  void check(double changed) {
    if (!(changed >= min && changed <= max)) {
      String range = Numerals.format(min) + " to " + Numerals.format(max);
      throw new BadInputException(
          name + " must be from " + range + ", not " + Numerals.format(changed));
    }
  }

  public Parameter withValue(double changed) {
    return new Parameter(name, changed, min, max, about);
  }
}
