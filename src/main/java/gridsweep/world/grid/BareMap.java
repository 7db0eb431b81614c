package gridsweep.world.grid;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a map of built-in tiles, plain or pasted from Python, and gives it FrozenLake's ice. */
public final class BareMap {
  private static final Pattern LIST_PART =
      Pattern.compile("\\G(?:b?[\"'“‘]([^\"'”’\\n]*+)[\"'”’]|[\\[\\]\\n]|#[^\\n]*+|[\\h,]++)");

  private final String source;
  private final StringBuilder rows = new StringBuilder();
  private final List<Integer> lineOfRow = new ArrayList<>();

  private BareMap(String source) {
    this.source = source;
  }

  public static Level read(String text, String source, Limits limits) {
    BareMap list = new BareMap(source);
    boolean pasted = text.indexOf('[') >= 0;
    String rows = pasted ? list.unwrap(text) : text;
    MapReader reader =
        new MapReader(source, row -> pasted ? list.lineOfRow.get(row) : row + 1, TileSet.BUILT_IN);
    TileMap map = reader.read(rows.toUpperCase(Locale.ROOT), limits);
    return new Level("", "", Level.DEFAULT_GAMMA, Moves.of(0, Slip.ICE), map);
  }

  /** The rows of a list of strings, or of a list of lists of letters, each on its own line. */
  private String unwrap(String text) {
    int at = text.indexOf('[');
    int line = 1 + (int) text.chars().limit(at).filter(c -> c == '\n').count();
    Matcher part = LIST_PART.matcher(text).region(at, text.length());
    int depth = 0;
    do {
      if (!part.find()) {
        String found =
            at < text.length() ? PlainText.quote(text.substring(at)) : "the end of the file";
        throw BadInputException.at(
            source, line, "expected a row in quotes or a closing bracket, not " + found);
      }
      char first = text.charAt(at);
      at = part.end();
      String cells = part.group(1);
      if (cells != null) {
        rows.append(cells);
      }
      depth += first == '[' ? 1 : first == ']' ? -1 : 0;
      line += first == '\n' ? 1 : 0;
      if (depth <= 1 && (cells != null || first == ']')) {
        rows.append('\n');
        lineOfRow.add(line);
      }
    } while (depth > 0);
    if (text.indexOf('[', at) >= 0) {
      throw BadInputException.at(
          source, line, "a second list follows the map; keep one map in a file");
    }
    return rows.toString();
  }
}
