package gridsweep.lesson.challenge;

import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/** A kind of challenge. To add one, write its generator and add a row here. */
public enum ChallengeMode {
  WALK(
      'W',
      0,
      LocalDate.MIN,
      WalkGenerator::generate,
      "Find the cheapest way across a field of tolls. It is never the straight one."),
  PAINT(
      'P',
      1,
      LocalDate.MIN,
      PaintGenerator::generate,
      "Mend a policy on slippery ground, changing as few arrows as you can."),
  SCHEDULE(
      'S',
      2,
      LocalDate.MIN,
      ScheduleGenerator::generate,
      "Carry the goal's value to the marked cells in the fewest backups."),
  LURE(
      'L',
      3,
      LocalDate.of(2027, 1, 4),
      PlannedChallenges::lure,
      "Place a few coins and tolls, so that an optimal agent does what you want."),
  DETOUR(
      'D',
      4,
      LocalDate.of(2027, 1, 4),
      PlannedChallenges::detour,
      "Keep an agent on its way with a few backups a turn, while the world changes."),
  PROSPECT(
      'R',
      5,
      LocalDate.of(2027, 1, 4),
      PlannedChallenges::prospect,
      "Spend scouts in the fog to prove which route pays best.");

  /** Draws a world, and returns its lesson file if it makes a fair puzzle. */
  interface PuzzleGenerator {
    Optional<String> generate(int level, Random random);
  }

  /** Begins its codes. */
  final char letter;

  /** Goes into a code's check character, and orders the daily turns, so it never changes. */
  final int number;

  /** When it joins the daily turns. Earlier days keep their challenges, which reports look up. */
  final LocalDate firstDaily;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
  final PuzzleGenerator generator;

  private final String about;

  ChallengeMode(
      char letter, int number, LocalDate firstDaily, PuzzleGenerator generator, String about) {
    this.letter = letter;
    this.number = number;
    this.firstDaily = firstDaily;
    this.generator = generator;
    this.about = about;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return name().charAt(0) + label().substring(1);
  }

  public String about() {
    return about;
  }
}
