package gridsweep.io;

import java.util.Locale;

/**
 * How much input is accepted. Readers check these before they spend memory.
 *
 * @param states the most states of a model, and cells of a map
 * @param outcomes the most outcomes of a model, which are the rows of a table
 * @param fileBytes the size of the largest table
 */
public record Limits(int states, long outcomes, long fileBytes) {
  public static final Limits DEFAULT = new Limits(16_000_000, 400_000_000, 1L << 30);

  /** How deep the lists and tables of a TOML or JSON file may be inside one another. */
  public static final int NESTING = 32;

  /** The most characters in a name or in a cell of a table. */
  public static final int NAME_LENGTH = 1000;

  /** The most kinds of tile in a level. */
  public static final int TILES = 1000;

  /** The most characters in a model file, which takes about three seconds to parse. */
  public static final int MODEL_FILE = 1_000_000;

  /** The most characters in a table that Python printed. */
  public static final int PYTHON_TEXT = 8_000_000;

  /** The most parameters of a model file. */
  public static final int PARAMETERS = 100;

  /** The most rows times columns of a model file's layout. */
  public static final int LAYOUT_CELLS = 100_000;

  /** Limits for worlds of this many states, with room for outcomes and files in proportion. */
  public Limits withStates(int count) {
    return new Limits(
        count,
        Math.min(DEFAULT.outcomes, Math.max(1_000_000, 40L * count)),
        Math.min(DEFAULT.fileBytes, Math.max(16L << 20, 512L * count)));
  }

  /** The size of the largest file that is read whole, such as a level. */
  public long textBytes() {
    return Math.min(fileBytes, 64L << 20);
  }

  /** Refuses a count that is past its limit. */
  public static void check(String source, long count, long limit, String what) {
    if (count > limit) {
      throw new BadInputException(
          String.format(Locale.ROOT, "%s: too many %s; the limit is %,d", source, what, limit));
    }
  }
}
