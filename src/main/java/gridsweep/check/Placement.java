package gridsweep.check;

import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.table.printed.PrintedTable;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.text.PlainText;
import gridsweep.world.Names;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out which cell of the world each entry of a table belongs to. */
final class Placement {
  private final Model model;
  private final Board board;
  private final StateKeys keys;
  private final String source;
  private final int mostActions;

  Placement(World world, String source) {
    this.source = source;
    model = world.model();
    board = world.board();
    keys = new StateKeys(model, board);
    mostActions = IntStream.range(0, model.states()).map(model::actions).max().orElse(0);
  }

  /** Tells whether so many entries in reading order can be the world's. */
  boolean fits(long entries) {
    return entries == board.cells()
        || entries == model.states()
        || entries == model.nonTerminalStates();
  }

  /** A rectangular q table pads its rows, and the gambler's often has a stake of 0. */
  int widestRow() {
    return mostActions + 1;
  }

  boolean isGrid(PrintedTable table) {
    return table.rows().size() == board.rows()
        && table.width() == board.columns()
        && !board.needsLabels();
  }

  /** Returns the table without the numbering along its sides, and with its keys found. */
  PrintedTable normalize(PrintedTable printed) {
    PrintedTable table = printed;
    int last = table.width() - 1;
    if (table.keyed()) {
      boolean rowsOfGrid = isGrid(table) && board.rows() < model.nonTerminalStates();
      return rowsOfGrid ? table.map(row -> new Row(null, row.cells(), row.line())) : table;
    }
    if (last > 0
        && !isGrid(table)
        && table.rows().stream().allMatch(row -> row.cells().get(last).isEmpty())) {
      table = table.map(row -> row.slice(0, last));
    }
    if (isGrid(table) || !table.rows().get(0).names().isEmpty()) {
      return table;
    }
    table = withoutColumnNumbers(table);
    return isGrid(table) ? table : withLeadingKeys(table).map(this::normalize).orElse(table);
  }

  /** Drops the header 0, 1, 2 … that pandas writes. */
  private PrintedTable withoutColumnNumbers(PrintedTable table) {
    List<String> top = table.rows().get(0).cells().stream().dropWhile(String::isEmpty).toList();
    if (table.rows().size() < 2
        || !IntStream.range(0, top.size()).allMatch(i -> top.get(i).equals("" + i))) {
      return table;
    }
    PrintedTable body =
        new PrintedTable(table.title(), table.rows().subList(1, table.rows().size()));
    boolean indexed = body.width() == top.size() + 1;
    boolean surplus =
        body.width() == top.size() && !fits(table.cells().count()) && !fits(table.rows().size());
    boolean decimals = body.cells().allMatch(cell -> cell.contains("."));
    return indexed || surplus || (decimals && fits(body.cells().count())) ? body : table;
  }

  /** Takes the first cells of each row for its key, if they name a different cell every time. */
  private Optional<PrintedTable> withLeadingKeys(PrintedTable table) {
    List<Row> rows = table.rows();
    for (int length = Math.min(3, table.width() - 1); length > 0 && rows.size() > 1; length--) {
      int size = length;
      PrintedTable keyed =
          table.map(
              row ->
                  new Row(
                      String.join(",", row.cells().subList(0, size)),
                      row.cells().subList(size, row.cells().size()),
                      row.line()));
      Set<Integer> seen = new HashSet<>(Set.of(-1));
      // A first column of 0.0, 1.0, 2.0 may just as well hold values.
      if (keyed.rows().stream()
          .allMatch(
              row ->
                  (size > 1 || !key(row).matches("\\d+\\.\\d*"))
                      && seen.add(keys.cell(key(row))))) {
        return Optional.of(keyed);
      }
    }
    return Optional.empty();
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
    List<Row> byCell = new ArrayList<>(Collections.nCopies(board.cells(), Answer.NOTHING));
    if (table.keyed()) {
      placeByKey(table.rows(), ties, byCell);
    } else {
      placeInOrder(table, byCell);
    }
    return byCell;
  }

  private void placeInOrder(PrintedTable table, List<Row> byCell) {
    long count = table.cells().count();
    List<Row> entries = table.rows();
    if (fits(count) && entries.get(0).names().isEmpty()) {
      entries =
          entries.stream()
              .flatMap(row -> row.cells().stream().map(c -> new Row(null, List.of(c), row.line())))
              .toList();
    } else if (!fits(entries.size())) {
      throw BadInputException.at(
          source,
          table.line(),
          "the table has "
              + Numbers.count(count, "item")
              + (table.width() > 1 && entries.size() > 1 ? " in rows of " + table.width() : "")
              + ", but the world has "
              + Numbers.count(model.states(), "state")
              + (board.needsLabels()
                  ? ""
                  : " on a map of " + board.rows() + " by " + board.columns()));
    }
    int size = entries.size();
    int[] cells =
        size == byCell.size()
            ? IntStream.range(0, size).toArray()
            : IntStream.range(0, model.states())
                .filter(state -> size == model.states() || !model.terminal(state))
                .map(board::cellOf)
                .toArray();
    for (int i = 0; i < size; i++) {
      byCell.set(cells[i], entries.get(i));
    }
  }

  private void placeByKey(List<Row> keyed, boolean ties, List<Row> byCell) {
    boolean unknown = keyed.stream().anyMatch(row -> keys.cell(key(row)) < 0);
    boolean transposed =
        unknown && keyed.stream().allMatch(row -> keys.transposedCell(key(row)) >= 0);
    for (Row row : unknown && !transposed ? byStateAndAction(keyed) : keyed) {
      int cell = transposed ? keys.transposedCell(key(row)) : keys.cell(key(row));
      if (cell < 0) {
        throw BadInputException.at(source, row.line(), Names.unknownState(model, key(row)));
      }
      Row before = byCell.get(cell);
      if (before.key() != null && !ties && row.names().isEmpty()) {
        throw BadInputException.at(
            source, row.line(), "state " + PlainText.quote(key(row)) + " is given twice");
      }
      byCell.set(cell, before.key() == null ? row : joined(before, row));
    }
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
      int comma = key(row).lastIndexOf(',');
      if (comma < 0 || row.cells().size() != 1 || keys.cell(key(row).substring(0, comma)) < 0) {
        return rows;
      }
      String action = key(row).substring(comma + 1).replaceAll("[\\s)\\]']", "");
      split.add(new Row(key(row).substring(0, comma), List.of(action), row.cells(), row.line()));
    }
    // A grid with a cell too many has a wrong key, and is no table of q values.
    return rows.size() > board.cells() + 1 ? split : rows;
  }

  private static String key(Row row) {
    return Objects.requireNonNull(row.key());
  }
}
