package gridsweep.world.answer;

import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.table.printed.ComputedList;
import gridsweep.table.printed.PrintedTable;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.text.PlainText;
import gridsweep.world.Names;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out which cell of the world each entry of a table belongs to. */
final class Placement {
  private static final Row NOTHING = new Row(null, List.of(), 0);

  private final Model model;
  private final Board board;
  private final StateKeys keys;
  private final TableShapes shapes;
  private final String source;

  Placement(World world, TableShapes shapes, String source) {
    this.shapes = shapes;
    this.source = source;
    model = world.model();
    board = world.board();
    keys = new StateKeys(model, board);
  }

  /**
   * Returns the entry of each cell.
   *
   * @param ties whether a state may have several rows, one for each of its actions
   */
  List<Row> place(PrintedTable table, boolean ties) {
    if (table.cells().anyMatch("..."::equals)) {
      throw BadInputException.at(
          source,
          table.line(),
          "NumPy left values out and printed \"...\"; print V.tolist() instead");
    }
    return table.keyed() ? placeByKey(table.rows(), ties) : placeInOrder(table);
  }

  private List<Row> placeInOrder(PrintedTable table) {
    long count = table.countCells();
    List<Row> entries = table.rows();
    if (shapes.isFlat(table)) {
      entries = table.width() == 1 ? entries : oneForEachCell(entries);
    } else if (!shapes.fits(entries.size())) {
      throw BadInputException.at(
          source,
          table.line(),
          "the table has "
              + count
              + (count == 1 ? " item" : " items")
              + (table.width() > 1 && entries.size() > 1 ? " in rows of " + table.width() : "")
              + ", but the world has "
              + model.states()
              + (model.states() == 1 ? " state" : " states")
              + (board.needsLabels()
                  ? ""
                  : " on a map of " + board.rows() + " by " + board.columns()));
    }
    if (entries.size() == model.states() + 1 && entries.size() != board.cells()) {
      Row end = entries.get(model.states());
      if (!Answer.isEnd(end)) {
        throw BadInputException.at(
            source,
            end.line(),
            "the table has "
                + entries.size()
                + " items for "
                + model.states()
                + " states, and the last is not the 0 of the state \"end\"");
      }
      entries = entries.subList(0, model.states());
    }
    int size = entries.size();
    int[] cells =
        size == board.cells()
            ? IntStream.range(0, size).toArray()
            : IntStream.range(0, model.states())
                .filter(state -> size == model.states() || !model.terminal(state))
                .map(board::cellOf)
                .toArray();
    return placed(entries, cells, false);
  }

  private static List<Row> oneForEachCell(List<Row> rows) {
    List<Row> single = new ArrayList<>();
    for (Row row : rows) {
      row.cells().forEach(cell -> single.add(new Row(null, List.of(cell), row.line())));
    }
    return single;
  }

  private List<Row> placeByKey(List<Row> keyed, boolean ties) {
    List<Row> rows = keyed;
    int[] cells = cells(rows, keys::cell);
    if (!areKnown(cells)) {
      cells = cells(rows, keys::transposedCell);
    }
    if (!areKnown(cells)) {
      rows = byStateAndAction(keyed);
      cells = cells(rows, keys::cell);
    }
    return placed(rows, cells, ties);
  }

  /** Returns each cell's row, given each row's cell. */
  private List<Row> placed(List<Row> rows, int[] cells, boolean ties) {
    int[] rowOf = new int[board.cells()];
    Arrays.fill(rowOf, -1);
    Row[] several = new Row[rowOf.length];
    List<Row> byCell =
        new ComputedList<>(
            rowOf.length,
            c -> several[c] != null ? several[c] : rowOf[c] < 0 ? NOTHING : rows.get(rowOf[c]));
    for (int i = 0; i < cells.length; i++) {
      int cell = cells[i];
      if (cell < 0 || rowOf[cell] >= 0) {
        Row row = rows.get(i);
        if (cell < 0) {
          throw BadInputException.at(
              source, row.line(), Names.unknownState(model, row.requireKey()));
        }
        if (!ties && !row.hasNames()) {
          throw BadInputException.at(
              source, row.line(), "state " + PlainText.quote(row.requireKey()) + " is given twice");
        }
        several[cell] = joined(byCell.get(cell), row);
      }
      rowOf[cell] = i;
    }
    return byCell;
  }

  private static int[] cells(List<Row> rows, ToIntFunction<String> find) {
    return rows.stream().map(Row::requireKey).mapToInt(find).toArray();
  }

  private static boolean areKnown(int[] cells) {
    return Arrays.stream(cells).allMatch(cell -> cell >= 0);
  }

  private static Row joined(Row before, Row row) {
    List<String> cells = Stream.concat(before.cells().stream(), row.cells().stream()).toList();
    List<String> names = Stream.concat(before.names().stream(), row.names().stream()).toList();
    return new Row(
        row.key(), names, names.isEmpty() ? List.of(String.join("|", cells)) : cells, row.line());
  }

  /**
   * Splits keys such as {@code (3, 'left')} into a state and an action, if all of them allow it.
   */
  private List<Row> byStateAndAction(List<Row> rows) {
    List<Row> split = new ArrayList<>();
    for (Row row : rows) {
      int comma = row.requireKey().lastIndexOf(',');
      if (comma < 0
          || row.cells().size() != 1
          || keys.cell(row.requireKey().substring(0, comma)) < 0) {
        return rows;
      }
      String action = row.requireKey().substring(comma + 1).replaceAll("[\\s)\\]']", "");
      split.add(
          new Row(row.requireKey().substring(0, comma), List.of(action), row.cells(), row.line()));
    }
    // A grid with a cell too many has a wrong key, and is no table of q values.
    return rows.size() > board.cells() + 1 ? split : rows;
  }
}
