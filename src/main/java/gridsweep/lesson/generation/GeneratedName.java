package gridsweep.lesson.generation;

import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A name such as {@code lure-3-7}: a game's puzzle of some level and seed. */
public record GeneratedName(int level, int seed) {
  /** Draws a puzzle, and returns it if it is a fair one. */
  public interface Draw<T> {
    Optional<T> from(Random random);
  }

  /** Reads a world's name; empty if it does not name one of this game's puzzles. */
  public static Optional<GeneratedName> parse(String game, String name) {
    Matcher parts = Pattern.compile(game + "-([1-9])-(\\d{1,9})").matcher(name);
    return parts.matches()
        ? Optional.of(
            new GeneratedName(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))))
        : Optional.empty();
  }

  /** Draws until a puzzle is kept. The same name always gives the same one. */
  public <T> T first(Draw<T> draw) {
    Random random = scrambled(10L * seed + level);
    Optional<T> puzzle = Optional.empty();
    while (puzzle.isEmpty()) {
      puzzle = draw.from(random);
    }
    return puzzle.get();
  }

  /** Random's sequence is fixed by Java's specification, but nearby seeds start alike. */
  public static Random scrambled(long seed) {
    return new Random((seed * 0x9E3779B97F4A7C15L) >>> 16);
  }
}
