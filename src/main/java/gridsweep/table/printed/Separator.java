package gridsweep.table.printed;

import gridsweep.table.CsvCells;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What stands between the cells of a line, in the order in which they are tried. */
enum Separator {
  SEMICOLON(';'),
  TAB('\t'),
  BAR('|'),
  COMMA(','),
  SPACE(' ');

  private static final Pattern OUTER_BARS = Pattern.compile("^ ?\\||\\|\\s*$");
  private static final Pattern GAP = Pattern.compile(",?\\s++(\\|\\s++)?");
  private static final Pattern SPLIT_TUPLE = Pattern.compile("(\\(\\d+) (\\d+\\))");

  final char mark;

  Separator(char mark) {
    this.mark = mark;
  }

  /** Returns a line's cells; none if this is not in it, or a quotation mark is out of place. */
  List<String> split(String line) {
    return split(line, tidy -> CsvCells.of(tidy, mark));
  }

  List<String> split(String line, Function<String, Optional<List<String>>> parser) {
    if (this != SPACE && line.indexOf(mark) < 0) {
      return List.of();
    }
    String tidy =
        switch (this) {
          case SPACE ->
              SPLIT_TUPLE.matcher(GAP.matcher(line.strip()).replaceAll(" ")).replaceAll("$1,$2");
          case BAR -> OUTER_BARS.matcher(line).replaceAll("");
          default -> line;
        };
    return parser.apply(tidy).orElse(List.of());
  }
}
