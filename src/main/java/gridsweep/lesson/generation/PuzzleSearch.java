package gridsweep.lesson.generation;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds a game's puzzles by rejection sampling. Such a search has no worst case, so after a set
 * number of draws it turns to a reserve seed, whose first draw is known to be fair.
 *
 * @param mostDraws gives that number for a level
 * @param draws gives the way to draw a level's puzzles
 */
public record PuzzleSearch<T>(String game, IntUnaryOperator mostDraws, IntFunction<Draw<T>> draws) {
  static final String RESERVE = "reserve-seeds.properties";

  /** Draws a puzzle, and returns it if it is a fair one. */
  public interface Draw<T> {
    Optional<T> from(Random random);
  }

  /** Reads a world's name such as {@code lure-3-7}; empty if it names none of this game's. */
  public Optional<T> named(String name) {
    Matcher parts = Pattern.compile(game + "-([1-9])-(\\d{1,9})").matcher(name);
    return parts.matches()
        ? Optional.of(puzzle(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))))
        : Optional.empty();
  }

  /** The same level and seed always give the same puzzle, on any machine. */
  public T puzzle(int level, int seed) {
    return firstFair(level, seed, mostDraws.applyAsInt(level))
        .or(() -> firstFair(level, reserveSeed(level, seed), 1))
        .orElseThrow();
  }

  Optional<T> firstFair(int level, int seed, int limit) {
    Draw<T> draw = draws.apply(level);
    Random random = scrambled(10L * seed + level);
    Optional<T> puzzle = Optional.empty();
    for (int drawn = 0; puzzle.isEmpty() && drawn < limit; drawn++) {
      puzzle = draw.from(random);
    }
    return puzzle;
  }

  private int reserveSeed(int level, int seed) {
    try (InputStream file = PuzzleSearch.class.getResourceAsStream(RESERVE)) {
      Properties reserve = new Properties();
      reserve.load(file);
      String[] seeds = reserve.getProperty(game + "-" + level).split(" ", -1);
      return Integer.parseInt(seeds[Math.floorMod(seed, seeds.length)]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Random's sequence is fixed by Java's specification, but nearby seeds start alike. */
  public static Random scrambled(long seed) {
    return new Random((seed * 0x9E3779B97F4A7C15L) >>> 16);
  }
}
