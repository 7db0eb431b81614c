package gridsweep.world.answer;

import gridsweep.solver.Model;
import gridsweep.table.ColumnKind;
import gridsweep.table.printed.PrintedTable;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Uses the size of the world to tell where a table really begins and ends: blank lines can break
 * one into pieces, and a log can print many with nothing between them.
 */
final class TableShapes {
  /** A row may begin with this many cells that name its state. */
  private static final int LONGEST_KEY = 3;

  private final Model model;
  private final Board board;
  private final StateKeys keys;
  private final int mostActions;
  private final long choices;

  TableShapes(World world) {
    model = world.model();
    board = world.board();
    keys = new StateKeys(model, board);
    mostActions = IntStream.range(0, model.states()).map(model::actions).max().orElse(0);
    choices = IntStream.range(0, model.states()).filter(s -> model.actions(s) > 1).count();
  }

  int mostActions() {
    return mostActions;
  }

  /**
   * Tells whether the world has so many cells, states, states that are not terminal, or exported
   * states.
   */
  boolean fits(long entries) {
    return entries == board.cells()
        || entries == model.states()
        || entries == model.nonTerminalStates()
        || (entries == model.states() + 1 && Answer.hasEndState(model));
  }

  /** Tells whether so many words could be one for each choice, with or without the other cells. */
  boolean fitsPolicy(long words) {
    return words >= choices && words <= board.cells();
  }

  /** Tells a table with one cell for each state, in reading order. */
  boolean isFlat(PrintedTable table) {
    return !table.keyed() && !table.rows().get(0).hasNames() && fits(table.countCells());
  }

  /** Returns the tables, each joined with the pieces that complete it. */
  List<PrintedTable> join(List<PrintedTable> pieces) {
    List<PrintedTable> tables = new ArrayList<>();
    for (int start = 0; start < pieces.size(); ) {
      List<PrintedTable> rest = pieces.subList(start, pieces.size());
      int count = rest.get(0).keyed() ? piecesWithNewKeys(rest) : piecesThatFit(rest);
      tables.add(concatenate(rest.subList(0, count)));
      start += count;
    }
    return tables;
  }

  private static int piecesWithNewKeys(List<PrintedTable> pieces) {
    if (pieces.size() == 1) {
      return 1;
    }
    Set<@Nullable String> seen = new HashSet<>();
    int count = 0;
    while (count < pieces.size()
        && continues(pieces, count)
        && pieces.get(count).rows().stream().map(Row::key).noneMatch(seen::contains)) {
      pieces.get(count++).rows().forEach(row -> seen.add(row.key()));
    }
    return count;
  }

  /** Takes as many pieces as fit, since a table without its terminals would fit sooner. */
  private int piecesThatFit(List<PrintedTable> pieces) {
    if (pieces.size() == 1 || isWhole(pieces.get(0))) {
      return 1;
    }
    int count = 1;
    long cells = 0;
    long rows = 0;
    boolean full = false;
    for (int i = 0; i < pieces.size() && continues(pieces, i) && !full; i++) {
      cells += pieces.get(i).countCells();
      rows += pieces.get(i).rows().size();
      // A grid's numbered sides add cells, but leave it with about as many rows as the board.
      boolean numbered = rows == board.rows() || rows == board.rows() + 1;
      if (fits(cells)
          || fits(rows)
          || (numbered && isWhole(concatenate(pieces.subList(0, i + 1))))) {
        count = i + 1;
      }
      boolean rowPerState = pieces.get(0).width() == mostActions && board.columns() != mostActions;
      full = rows >= board.cells() || (cells == board.cells() && !rowPerState);
    }
    return count;
  }

  private boolean isWhole(PrintedTable printed) {
    PrintedTable table = normalize(printed);
    return fits(table.countCells()) || fits(table.rows().size());
  }

  /** A further piece has no title, or one such as "Row 2" after "Row 1". */
  private static boolean continues(List<PrintedTable> pieces, int index) {
    PrintedTable first = pieces.get(0);
    PrintedTable piece = pieces.get(index);
    String label = piece.title().replaceAll("\\d", "");
    return index == 0
        || (first.keyed() == piece.keyed()
            && first.title().replaceAll("\\d", "").endsWith(label)
            && (label.isEmpty() || Title.of(piece.title()).step() == Title.UNCOUNTED));
  }

  private static PrintedTable concatenate(List<PrintedTable> pieces) {
    return pieces.size() == 1
        ? pieces.get(0)
        : pieces.get(0).withRows(pieces.stream().flatMap(piece -> piece.rows().stream()).toList());
  }

  /** Returns the tables that stand one under the other in this one; usually there is just one. */
  List<PrintedTable> split(PrintedTable printed) {
    PrintedTable table = normalize(printed);
    List<Row> rows = table.rows();
    int width = table.width();
    // A state's row may have one number more than its actions, as for the gambler's stake of 0.
    boolean wide = width > mostActions + (rows.size() > 1 ? 1 : 0);
    boolean rowPerState = !wide && (table.keyed() || rows.get(0).hasNames() || fits(rows.size()));
    if (rowPerState || isFlat(table)) {
      return List.of(table);
    }
    for (int height : List.of(1, board.rows(), board.cells())) {
      boolean fits =
          (width > 1 && fits((long) height * width)) || (!wide && height == board.cells());
      if (fits && rows.size() % height == 0) {
        return IntStream.range(0, rows.size() / height)
            .mapToObj(
                i -> table.withRows(rows.subList(i * height, (i + 1) * height)).map(Row::bare))
            .toList();
      }
    }
    return List.of(table);
  }

  /** Returns the table without the numbering along its sides, and with its keys found. */
  private PrintedTable normalize(PrintedTable printed) {
    if (printed.keyed()) {
      boolean keysNumberRows = isGrid(printed) && board.rows() < model.nonTerminalStates();
      return keysNumberRows ? printed.map(Row::bare) : printed;
    }
    if (printed.rows().get(0).hasNames()) {
      // Columns such as "player", "dealer" and "ace" can name a state together.
      boolean answerFirst = ColumnKind.of(printed.rows().get(0).names().get(0)).isAnswer();
      return answerFirst ? printed : withLeadingKeys(printed).orElse(printed);
    }
    if (isGrid(printed)) {
      return printed;
    }
    PrintedTable table = withoutColumnNumbers(withoutTrailingSeparators(printed));
    return isGrid(table) ? table : withLeadingKeys(table).map(this::normalize).orElse(table);
  }

  private boolean isGrid(PrintedTable table) {
    return table.rows().size() == board.rows()
        && table.width() == board.columns()
        && !board.needsLabels();
  }

  private static PrintedTable withoutTrailingSeparators(PrintedTable table) {
    int last = table.width() - 1;
    return last > 0 && table.rows().stream().allMatch(row -> row.cells().get(last).isEmpty())
        ? table.map(row -> row.slice(0, last))
        : table;
  }

  /** Drops the header 0, 1, 2 … that pandas writes. */
  private PrintedTable withoutColumnNumbers(PrintedTable table) {
    List<String> top = table.rows().get(0).cells().stream().dropWhile(String::isEmpty).toList();
    if (table.rows().size() < 2
        || !IntStream.range(0, top.size()).allMatch(i -> top.get(i).equals("" + i))) {
      return table;
    }
    PrintedTable body = table.withRows(table.rows().subList(1, table.rows().size()));
    boolean indexed = body.width() == top.size() + 1;
    boolean surplus =
        body.width() == top.size() && !fits(table.countCells()) && !fits(table.rows().size());
    boolean decimals = isFlat(body) && body.cells().allMatch(cell -> cell.contains("."));
    return indexed || surplus || decimals ? body : table;
  }

  /** Takes the first cells of each row for its key, if they name a different cell every time. */
  private Optional<PrintedTable> withLeadingKeys(PrintedTable table) {
    int longest = table.rows().size() > 1 ? Math.min(LONGEST_KEY, table.width() - 1) : 0;
    return IntStream.iterate(longest, length -> length > 0, length -> length - 1)
        .mapToObj(length -> table.map(row -> row.keyedByFirst(length)))
        .filter(this::namesEachCellOnce)
        .findFirst();
  }

  private boolean namesEachCellOnce(PrintedTable table) {
    Set<Integer> seen = new HashSet<>(Set.of(-1));
    // A first column of 0.0, 1.0, 2.0 may just as well hold values.
    return table.rows().stream()
        .map(Row::requireKey)
        .allMatch(key -> !key.matches("\\d+\\.\\d*") && seen.add(keys.cell(key)));
  }
}
