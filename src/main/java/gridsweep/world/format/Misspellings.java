package gridsweep.world.format;

import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import java.text.Normalizer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a name in a table that is probably another state's name, mistyped. */
final class Misspellings {
  /** Spaces, accents, invisible characters, zeros before a number, and a last full stop or ".0". */
  private static final Pattern EASILY_MISSED =
      Pattern.compile(
          "[ \\p{Cf}\\p{InCombiningDiacriticalMarks}]|(?<=\\p{L})(?:[-_](?=\\p{L})|(?:_0*|0+)(?=\\d))|\\.0*$");

  /** Larger tables are written by programs, which do not mistype the state of a single row. */
  private static final int MOST_STATES_TYPED = 2_000;

  /** A letter that numbers a state, as in "room B" or "roomB". */
  private static final Pattern LABEL =
      Pattern.compile("(?<!\\p{L})\\p{L}(?!\\p{L})|(?<=\\p{Ll})\\p{Lu}(?!\\p{L})");

  /** The most pairs of names that are compared letter by letter. */
  private static final long MOST_COMPARISONS = 5_000_000;

  private record Typo(String typed, String meant) {}

  private Misspellings() {}

  /** Refuses a next state with no rows whose name is nearly that of a state with rows. */
  static void refuseAmongTerminals(
      Model model, List<String> terminals, BitSet enteredTwice, FileNotes notes) {
    Optional<Typo> typo = find(model, terminals, name -> !enteredTwice.get(model.state(name)));
    if (typo.isPresent()) {
      throw notes.refusal(
          String.format(
              "the next state %s has no rows, but %s has; if it is a misspelling, correct it, or else set done on the way to it: add a column \"done\", with true in that row",
              PlainText.quote(typo.get().typed), PlainText.quote(typo.get().meant)));
    }
  }

  /** A state that nothing leads to may be a start, so its name earns a note and no refusal. */
  static void noteAmongUnreached(Model model, BitSet entered, FileNotes notes) {
    List<String> unreached =
        IntStream.range(0, model.states() > MOST_STATES_TYPED ? 0 : model.states())
            .filter(s -> !entered.get(s) && !model.terminal(s))
            .mapToObj(model::stateName)
            .toList();
    find(model, unreached, name -> true)
        .ifPresent(
            typo ->
                notes.add(
                    String.format(
                        "nothing leads to %s, which may be a misspelling of %s",
                        PlainText.quote(typo.typed), PlainText.quote(typo.meant))));
  }

  /**
   * The first of the suspects that resembles another state, which is not terminal. A slip of the
   * fingers is seldom repeated, so it is looked for only in names that are {@code typedOnce}.
   */
  private static Optional<Typo> find(
      Model model, List<String> suspects, Predicate<String> typedOnce) {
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
    // Names such as s17 differ in their digits, which are much quicker to compare.
    Set<Integer> digits =
        suspects.stream().map(Misspellings::digitHash).collect(Collectors.toSet());
    for (String name : listed) {
      String twin = digits.contains(digitHash(name)) ? byLooseForm.get(looseForm(name)) : null;
      if (twin != null && !twin.equals(name)) {
        return Optional.of(new Typo(twin, name));
      }
    }
    return suspects.stream()
        .filter(name -> name.chars().anyMatch(Character::isLetter) && typedOnce.test(name))
        .limit(MOST_COMPARISONS / Math.max(1, 2L * listed.size()))
        .flatMap(name -> meant(name, listed).map(meant -> new Typo(name, meant)).stream())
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
    // A past tense, as in "hired", or another first letter, as in "fight", makes a word of its own.
    boolean ownWord =
        (name.endsWith("e") && typed.equals(name + "d"))
            || typed.substring(1).equals(name.substring(1));
    return !ownWord && isOneLetterApart(typed, name, 5) && labels(typed).equals(labels(name));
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

  private static int digitHash(String name) {
    int hash = 0;
    for (int i = 0; i < name.length(); i++) {
      int digit = Character.digit(name.charAt(i), 10);
      hash = digit > 0 ? 31 * hash + digit : hash;
    }
    return hash;
  }

  private static String looseForm(String name) {
    String decomposed = Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFKD);
    return EASILY_MISSED.matcher(decomposed).replaceAll("");
  }
}
