package gridsweep.lesson.challenge;

import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/** What the player does in a challenge. */
public enum ChallengeMode {
  WALK("Find the cheapest way across a field of tolls. It is never the straight one."),
  PAINT("Mend a policy on slippery ground, changing as few arrows as you can."),
  SCHEDULE("Carry the goal's value to the marked cells in the fewest backups.");

  private final String about;

  ChallengeMode(String about) {
    this.about = about;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return letter() + label().substring(1);
  }

  public String about() {
    return about;
  }

  char letter() {
    return name().charAt(0);
  }

  /** Draws a world, and returns its lesson file if it makes a fair puzzle. */
  Optional<String> draw(int level, Random random) {
    return switch (this) {
      case WALK -> WalkGenerator.draw(level, random);
      case PAINT -> PaintGenerator.draw(level, random);
      case SCHEDULE -> ScheduleGenerator.draw(level, random);
    };
  }
}
