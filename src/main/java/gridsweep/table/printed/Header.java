package gridsweep.table.printed;

import gridsweep.table.ColumnKind;
import gridsweep.table.CsvCells;
import gridsweep.table.printed.PrintedTable.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The line that names a table's columns, and the reading of the lines under it. */
record Header(ColumnNames columns, Separator separator, CsvCells parser) {
  /** The first word of a name such as "Best action", which is no column of its own. */
  private static final Pattern QUALIFIER = Pattern.compile("(?i)\\b(best|optimal) (?=\\w)");

  private static final Pattern TIE = Pattern.compile(", (?!\\w+\\))");

  /** Returns the header in a line, if it has names that fit the line below. */
  static Optional<Header> of(String line, String below, Lexicon lexicon) {
    String text = line.replaceFirst("^# ?", "");
    for (Separator separator : Separator.values()) {
      boolean spaced = separator == Separator.SPACE;
      List<String> names =
          new ArrayList<>(
              separator.split(
                  tied(spaced ? QUALIFIER.matcher(text).replaceAll("$1_") : text, separator)));
      List<String> first = separator.split(tied(below, separator));
      if (areNames(names, first, separator, lexicon)) {
        // pandas prints no name over its index.
        if (spaced && first.size() > names.size() && first.get(0).equals("0")) {
          names.add(0, "");
        }
        Header header = new Header(new ColumnNames(names), separator, new CsvCells(separator.mark));
        if (header.row(below, 0, lexicon).isPresent()) {
          return Optional.of(header);
        }
      }
    }
    return Optional.empty();
  }

  /** Between spaces, "1, 2" is one cell of tied actions. */
  private static String tied(String line, Separator separator) {
    return separator == Separator.SPACE ? TIE.matcher(line).replaceAll("|") : line;
  }

  private static boolean areNames(
      List<String> names, List<String> below, Separator separator, Lexicon lexicon) {
    List<String> named = names.stream().filter(name -> !name.isEmpty()).toList();
    if (names.size() < 2 || named.isEmpty() || named.stream().anyMatch(WrittenNumber::is)) {
      return false;
    }
    List<ColumnKind> kinds = named.stream().map(ColumnKind::of).toList();
    if (named.stream().allMatch(lexicon::isCell)) {
      // A line such as "up,down" or "s,v" names columns only if there are numbers under it.
      return named.size() > 1
          && Set.copyOf(named).size() == named.size()
          && below.stream().anyMatch(WrittenNumber::is)
          && (below.stream().skip(1).allMatch(WrittenNumber::is)
              || kinds.contains(ColumnKind.STATE));
    }
    if (named.stream().anyMatch(name -> name.matches(".*[:={].*"))) {
      return false;
    }
    boolean known = !kinds.contains(ColumnKind.UNKNOWN) || kinds.get(0) == ColumnKind.STATE;
    return separator == Separator.SPACE
        ? known && named.size() > 1 && new ColumnNames(names).haveKey()
        : named.size() > 1 || names.get(0).isEmpty();
  }

  /** Returns a line as a row, unless it is no longer part of the table. */
  Optional<Row> row(String line, int number, Lexicon lexicon) {
    List<String> names = columns.all();
    List<String> cells = separator.split(tied(line, separator), parser::next);
    while (cells.size() > names.size() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    // A state such as 2,3 that was written without quotes has fallen into several cells.
    while (cells.size() > names.size() && separator == Separator.COMMA && columns.state() >= 0) {
      int key = columns.state();
      cells.set(key, cells.get(key) + "," + cells.remove(key + 1));
    }
    Row row = columns.row(cells, number);
    String key = row.key();
    boolean fits = cells.size() == names.size();
    boolean belongs =
        key == null
            ? fits && cells.stream().anyMatch(cell -> !cell.isEmpty() && lexicon.isCell(cell))
            : cells.size() > 1
                && cells.size() <= names.size()
                && (lexicon.isKey(key)
                    || (fits && !key.contains(" ") && lexicon.areCells(row.cells())));
    return belongs && !cells.equals(names) ? Optional.of(row) : Optional.empty();
  }
}
