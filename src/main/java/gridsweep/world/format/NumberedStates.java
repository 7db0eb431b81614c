package gridsweep.world.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sorts states named {@code 7} or {@code 1,3}, wherever a file happened to list them. */
final class NumberedStates {
  private static final Pattern NUMBERS = Pattern.compile("(-?\\d{1,9})(?:,(\\d{1,9}))?");

  private record Keyed(long key, String name) {}

  private NumberedStates() {}

  /** The names in numerical order if all are numbers, and otherwise as they are. */
  static List<String> sorted(List<String> names) {
    List<Keyed> keyed = new ArrayList<>();
    Matcher numbers = NUMBERS.matcher("");
    for (String name : names) {
      if (!numbers.reset(name).matches()) {
        return names;
      }
      long second = numbers.group(2) == null ? 0 : Long.parseLong(numbers.group(2));
      keyed.add(new Keyed((Long.parseLong(numbers.group(1)) << 32) + second, name));
    }
    return keyed.stream().sorted(Comparator.comparingLong(Keyed::key)).map(Keyed::name).toList();
  }
}
