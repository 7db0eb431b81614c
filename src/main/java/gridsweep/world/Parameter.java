package gridsweep.world;

/** A number of a world that {@code World.with} can change, with the range that it accepts. */
public record Parameter(String name, double value, double min, double max, String about) {
  public Parameter withValue(double changed) {
    return new Parameter(name, changed, min, max, about);
  }
}
