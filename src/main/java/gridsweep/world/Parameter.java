package gridsweep.world;

import gridsweep.io.BadInputException;
import gridsweep.table.Numerals;
import gridsweep.text.PlainText;
import java.util.Map;

/** A number of a world that {@code World.with} can change, with the range that it accepts. */
public record Parameter(String name, double value, double min, double max, String about) {
  /** The end of the range of a number that has no natural end, such as a reward. */
  public static final double UNBOUNDED = 1e12;

  /** Splits what follows {@code --set} into a name and the text of its value. */
  public static Map.Entry<String, String> split(String setting) {
    String[] parts = setting.strip().split("\\s*=\\s*", 2);
    if (parts.length < 2 || parts[1].matches("[,\\s]*")) {
      throw new BadInputException(
          "--set takes NAME=VALUE, such as slip=0.2, not " + PlainText.quote(setting));
    }
    return Map.entry(parts[0], parts[1]);
  }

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
