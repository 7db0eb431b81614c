package gridsweep.world.format;

import gridsweep.solver.Model;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds a name in a table that is probably another state's name, mistyped. */
final class Misspellings {
  /** Spaces, accents, invisible characters, zeros before a number, and a last full stop or ".0". */
  private static final Pattern EASILY_MISSED =
      Pattern.compile(
          "[ \\p{Cf}\\p{InCombiningDiacriticalMarks}]|(?<=\\p{L})[-_](?=\\p{L})|(?<=\\p{L})_?0*(?=\\d)|\\.0*$");

  /** A letter that numbers a state, as in "room B" or "roomB". */
  private static final Pattern LABEL =
      Pattern.compile("(?<!\\p{L})\\p{L}(?!\\p{L})|(?<=\\p{Ll})\\p{Lu}(?!\\p{L})");

  /** The most pairs of names that are compared letter by letter. */
  private static final long MOST_COMPARISONS = 20_000_000;

  record Pair(String typed, String meant) {}

  private Misspellings() {}

  /** The first of the suspects that resembles another state, which is not terminal. */
  static Optional<Pair> find(Model model, List<String> suspects) {
    if (suspects.isEmpty()) {
      return Optional.empty();
    }
    List<String> listed =
        IntStream.range(0, model.states())
            .filter(s -> !model.terminal(s))
            .mapToObj(model::stateName)
            .toList();
    Map<String, String> byLooseForm = new HashMap<>();
    suspects.forEach(name -> byLooseForm.put(looseForm(name), name));
    for (String name : listed) {
      String twin = byLooseForm.get(looseForm(name));
      if (twin != null && !twin.equals(name)) {
        return Optional.of(new Pair(twin, name));
      }
    }
    return suspects.stream()
        .filter(name -> name.chars().anyMatch(Character::isLetter))
        .limit(MOST_COMPARISONS / Math.max(1, 2L * listed.size()))
        .flatMap(name -> meant(name, listed).map(meant -> new Pair(name, meant)).stream())
        .findFirst();
  }

  /** Among names such as HHT and HTT, which are a letter apart by design, that is no sign. */
  private static Optional<String> meant(String typed, List<String> listed) {
    return listed.stream()
        .filter(name -> isTypo(typed, name))
        .findFirst()
        .filter(
            near ->
                listed.stream()
                    .noneMatch(name -> !name.equals(typed) && isOneLetterApart(near, name, 1)));
  }

  /** Short words differ by one letter too often by chance: "home" and "hole". */
  private static boolean isTypo(String typed, String name) {
    return isOneLetterApart(typed, name, 5) && labels(typed).equals(labels(name));
  }

  /** Whether one letter is added, dropped, swapped with the next, or changed in a long name. */
  private static boolean isOneLetterApart(String a, String b, int longName) {
    int longer = Math.max(a.length(), b.length());
    int shorter = Math.min(a.length(), b.length());
    if (longer - shorter > 1 || longer < 3) {
      return false;
    }
    int same = 0;
    while (same < shorter && a.charAt(same) == b.charAt(same)) {
      same++;
    }
    int end = 0;
    while (same + end < shorter
        && a.charAt(a.length() - 1 - end) == b.charAt(b.length() - 1 - end)) {
      end++;
    }
    int span = longer - same - end;
    if (span == 0
        || span > 2
        || hasDigit(a, same, a.length() - end)
        || hasDigit(b, same, b.length() - end)) {
      return false;
    }
    if (longer > shorter) {
      return span == 1 && longer >= longName - 1;
    }
    return span == 1
        ? longer >= longName
        : a.charAt(same) == b.charAt(same + 1) && a.charAt(same + 1) == b.charAt(same);
  }

  private static boolean hasDigit(String name, int from, int to) {
    return (from < to && Character.isDigit(name.charAt(from)))
        || (from + 1 < to && Character.isDigit(name.charAt(from + 1)));
  }

  private static List<String> labels(String name) {
    return LABEL.matcher(name).results().map(MatchResult::group).toList();
  }

  private static String looseForm(String name) {
    String decomposed = Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFKD);
    return EASILY_MISSED.matcher(decomposed).replaceAll("");
  }
}
