package gridsweep.lesson.challenge;

import gridsweep.io.BadInputException;
import gridsweep.lesson.Lesson;
import gridsweep.lesson.generation.PuzzleSearch;
import gridsweep.progress.Subject;
import gridsweep.text.PlainText;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** One generated puzzle. Its code, such as {@code W3-K7QM2}, gives the same one on any machine. */
public record Challenge(ChallengeMode mode, int level, int seed) {
  public static final int LEVELS = 9;

  /** No two look alike, and their number is prime, so the check catches any one slip or swap. */
  private static final String SYMBOLS = "023456789BCDFGHJKMNPQRSTVWXYZ";

  private static final int BASE = SYMBOLS.length();
  private static final int SEED_SYMBOLS = 4;
  private static final int SEEDS = BASE * BASE * BASE * BASE;

  /** From Monday to Sunday. */
  private static final String DAILY_LEVELS = "3445567";

  public static Challenge drawn(ChallengeMode mode, int level, Random random) {
    return new Challenge(mode, level, random.nextInt(SEEDS));
  }

  /** The modes take turns, and the level rises through the week. */
  public static Challenge daily(LocalDate date) {
    long day = date.toEpochDay();
    List<ChallengeMode> modes =
        Stream.of(ChallengeMode.values())
            .filter(mode -> !date.isBefore(mode.firstDaily))
            .sorted(Comparator.comparingInt(mode -> mode.number))
            .toList();
    return drawn(
        modes.get(Math.floorMod(day, modes.size())),
        DAILY_LEVELS.charAt(date.getDayOfWeek().getValue() - 1) - '0',
        PuzzleSearch.scrambled(day));
  }

  /**
   * Reads a code in either letter case, with or without its dash.
   *
   * @throws BadInputException if it is mistyped
   */
  public static Challenge parse(String typed) {
    String code =
        typed.toUpperCase(Locale.ROOT).replaceAll("[\\p{Pd}\\p{Z}]", "").replace('O', '0');
    ChallengeMode mode =
        Stream.of(ChallengeMode.values())
            .filter(each -> code.matches(each.letter + "[1-9].{5}"))
            .findAny()
            .orElse(null);
    if (mode == null) {
      throw new BadInputException(
          PlainText.quote(typed)
              + " is not a challenge's code. One looks like "
              + new Challenge(ChallengeMode.WALK, 3, SEEDS / 2 + 4321).code()
              + ": a mode's letter, a level, and five characters.");
    }
    int seed = 0;
    for (char symbol : code.substring(2, 2 + SEED_SYMBOLS).toCharArray()) {
      seed = seed * BASE + Math.max(0, SYMBOLS.indexOf(symbol));
    }
    Challenge challenge = new Challenge(mode, code.charAt(1) - '0', seed);
    if (!challenge.code().replace("-", "").equals(code)) {
      throw new BadInputException(
          "The code "
              + PlainText.quote(typed)
              + " is mistyped: a character is wrong, or two are swapped.");
    }
    return challenge;
  }

  /** The last character checks the others. */
  public String code() {
    StringBuilder code = new StringBuilder().append(mode.letter).append(level).append('-');
    int check = mode.number + 2 * level;
    int weight = 3;
    for (int unit = SEEDS / BASE; unit > 0; unit /= BASE) {
      int digit = seed / unit % BASE;
      code.append(SYMBOLS.charAt(digit));
      check += weight++ * digit;
    }
    return code.append(SYMBOLS.charAt(check % BASE)).toString();
  }

  public Subject subject() {
    return Subject.challenge(code());
  }

  public String title() {
    return mode.title() + ", level " + level;
  }

  public Lesson lesson() {
    return Lesson.parse(subject(), file());
  }

  /** Returns the text of its lesson file. */
  String file() {
    Random random = PuzzleSearch.scrambled((long) seed * LEVELS + level);
    Optional<String> file = Optional.empty();
    while (file.isEmpty()) {
      file = mode.generator.generate(level, random);
    }
    return "title = \"" + title() + "\"\n" + file.get();
  }
}
