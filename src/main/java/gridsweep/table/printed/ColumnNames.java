package gridsweep.table.printed;

import gridsweep.table.ColumnKind;
import gridsweep.table.printed.PrintedTable.Row;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A table's column names, and which of those columns name the state that a row is about. */
final class ColumnNames {
  private final List<String> all;
  private final int state;
  private final int row;
  private final int column;
  private final int[] others;
  private final List<String> otherNames;

  ColumnNames(List<String> names) {
    all = names;
    List<ColumnKind> kinds = names.stream().map(ColumnKind::of).toList();
    boolean placed = kinds.contains(ColumnKind.ROW) && kinds.contains(ColumnKind.COLUMN);
    row = placed ? kinds.indexOf(ColumnKind.ROW) : -1;
    column = placed ? kinds.indexOf(ColumnKind.COLUMN) : -1;
    // A first column with no name is the index that pandas writes.
    boolean indexed = !placed && names.indexOf("") == 0;
    state = Math.max(kinds.indexOf(ColumnKind.STATE), indexed ? 0 : -1);
    others =
        IntStream.range(0, names.size())
            .filter(
                i -> i != state && i != row && i != column && (i > 0 || !names.get(i).isEmpty()))
            .toArray();
    otherNames =
        Arrays.stream(others)
            .mapToObj(i -> names.get(i).isEmpty() ? "#" + (i + 1) : names.get(i))
            .toList();
  }

  List<String> all() {
    return all;
  }

  /** Returns the column of the states' names, or -1. */
  int state() {
    return state;
  }

  boolean haveKey() {
    return state >= 0 || row >= 0;
  }

  /** A row and a column come before a name, which a spreadsheet may have taken for a number. */
  Row row(List<String> cells, int line) {
    boolean placed = !cell(cells, row).isEmpty() && !cell(cells, column).isEmpty();
    String key = placed ? cell(cells, row) + "," + cell(cells, column) : cell(cells, state);
    return new Row(
        haveKey() ? key : null,
        otherNames,
        new ComputedList<>(others.length, i -> cell(cells, others[i])),
        line);
  }

  private static String cell(List<String> cells, int index) {
    return index >= 0 && index < cells.size() ? cells.get(index) : "";
  }
}
