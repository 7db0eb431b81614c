package gridsweep.check;

import gridsweep.check.Sheet.Row;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.world.Names;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A sheet's words, dealt out to the cells of a world's map, or with no map to its states. */
final class Submission {
  private static final Row NOTHING = new Row(null, List.of(), 0);

  private final Model model;
  private final Board board;
  private final String source;
  private final List<Row> byCell;
  private final boolean repeatable;

  Submission(World world, Sheet sheet, String source) {
    model = world.model();
    board = world.board();
    this.source = source;
    // A policy's table may have a row for each action that a state takes.
    repeatable = sheet.content() == Content.POLICY;
    byCell = new ArrayList<>(Collections.nCopies(board.cells(), NOTHING));
    if (sheet.keyed()) {
      dealByName(
          sheet.rows().size() > byCell.size() && !repeatable
              ? byState(sheet.rows())
              : sheet.rows());
    } else {
      dealInOrder(sheet.words() == byCell.size() ? sheet : sheet.withoutTrailingSeparators());
    }
  }

  /** Returns what was written for a state, if the grid lies this way. */
  Row at(int state, Arrangement arrangement) {
    return byCell.get(arrangement.position(cellOf(state), board.rows(), board.columns()));
  }

  List<Arrangement> arrangements() {
    return board.rows() * board.columns() == byCell.size()
        ? List.of(Arrangement.values())
        : List.of(Arrangement.UPRIGHT);
  }

  /** Returns a fault in what was written for a state. */
  BadInputException fault(int state, String problem) {
    return fault(
        at(state, Arrangement.UPRIGHT), "state " + model.stateName(state) + ": " + problem);
  }

  private BadInputException fault(Row row, String problem) {
    return row.line() > 0
        ? BadInputException.at(source, row.line(), problem)
        : new BadInputException(source + ": " + problem);
  }

  private void dealInOrder(Sheet sheet) {
    boolean boardShaped = sheet.rows().size() == board.rows() && sheet.width() == board.columns();
    List<Row> named = boardShaped && !board.needsLabels() ? List.of() : withLeadingKeys(sheet);
    if (!named.isEmpty()) {
      dealByName(named);
      return;
    }
    List<Row> words =
        sheet.rows().stream()
            .flatMap(
                row -> row.words().stream().map(word -> new Row(null, List.of(word), row.line())))
            .toList();
    // A row for each state holds its q values, its actions' chances, or its tied actions.
    if (!deal(words)
        && !deal(sheet.rows())
        && !(sheet.isHeadedByZero() && deal(words.subList(1, words.size())))) {
      throw new BadInputException(
          source
              + ": it has "
              + Numbers.count(words.size(), "item")
              + (sheet.width() > 1 && sheet.rows().size() > 1 ? " in rows of " + sheet.width() : "")
              + ", but the world has "
              + Numbers.count(model.states(), "state")
              + (!board.needsLabels()
                  ? " on a map of " + board.rows() + " by " + board.columns()
                  : ""));
    }
  }

  private boolean deal(List<Row> entries) {
    IntStream states = IntStream.range(0, model.states());
    int[] cells;
    if (entries.size() == byCell.size()) {
      cells = IntStream.range(0, byCell.size()).toArray();
    } else if (entries.size() == model.states()) {
      cells = states.map(this::cellOf).toArray();
    } else {
      cells = states.filter(state -> !model.terminal(state)).map(this::cellOf).toArray();
    }
    if (cells.length == entries.size()) {
      IntStream.range(0, cells.length).forEach(i -> byCell.set(cells[i], entries.get(i)));
    }
    return cells.length == entries.size();
  }

  /** Reads rows as a state and then one word, if that names a different cell every time. */
  private List<Row> withLeadingKeys(Sheet sheet) {
    int last = sheet.width() - 1;
    if (last < 1 || last > 3) {
      return List.of();
    }
    List<Row> rows =
        sheet.rows().stream()
            .map(
                row ->
                    new Row(
                        String.join(",", row.words().subList(0, last)),
                        List.of(row.words().get(last)),
                        row.line()))
            .toList();
    long cells =
        rows.stream()
            .mapToInt(row -> cellNamed(key(row)))
            .filter(cell -> cell >= 0)
            .distinct()
            .count();
    return cells == rows.size() ? rows : List.of();
  }

  /** Gathers q values that are named by a state and an action, if all rows are. */
  private List<Row> byState(List<Row> rows) {
    Map<String, Row> states = new LinkedHashMap<>();
    for (Row row : rows) {
      String state = key(row).substring(0, Math.max(0, key(row).lastIndexOf(',')));

      states
          .computeIfAbsent(state, name -> new Row(name, new ArrayList<>(), row.line()))
          .words()
          .addAll(row.words());
    }
    boolean complete =
        states.values().stream().allMatch(row -> cellNamed(key(row)) >= 0)
            && states.size() >= model.nonTerminalStates() / 2;
    return complete ? List.copyOf(states.values()) : rows;
  }

  private void dealByName(List<Row> rows) {
    boolean sideways =
        rows.stream().anyMatch(row -> cellNamed(key(row)) < 0)
            && rows.stream().allMatch(row -> cellSideways(key(row)) >= 0);
    for (Row row : rows) {
      int cell = sideways ? cellSideways(key(row)) : cellNamed(key(row));
      if (cell < 0) {
        throw fault(row, Names.unknownState(model, key(row)));
      }
      List<String> words = new ArrayList<>(byCell.get(cell).words());
      if (!words.isEmpty() && !repeatable) {
        throw fault(row, "state " + PlainText.quote(key(row)) + " is given twice");
      }
      words.addAll(row.words());
      byCell.set(
          cell,
          words.equals(row.words())
              ? row
              : new Row(row.key(), List.of(String.join("|", words)), row.line()));
    }
  }

  /** Finds a state's name, a Python tuple, or a cell's number as Gymnasium counts them. */
  private int cellNamed(String key) {
    int state = Names.state(model, key);
    if (state >= 0) {
      return cellOf(state);
    }
    String bare = bare(key);
    state =
        Math.max(
            model.state(bare),
            model.state(
                bare.replaceFirst(",(true|1)$", ",soft").replaceFirst(",(false|0)$", ",hard")));
    if (state >= 0) {
      return cellOf(state);
    }
    return !board.needsLabels()
            && bare.matches("\\d{1,9}")
            && Integer.parseInt(bare) < byCell.size()
        ? Integer.parseInt(bare)
        : cellAt(key, board.rows(), board.columns());
  }

  /** Finds a cell of the transposed grid, which on an oblong map has names that the map lacks. */
  private int cellSideways(String key) {
    return cellAt(key, /* rows= */ board.columns(), /* columns= */ board.rows());
  }

  /** Returns the place of "row,column" in a grid of this size, or -1. */
  private int cellAt(String key, int rows, int columns) {
    String bare = bare(key);
    if (!bare.matches("\\d{1,9},\\d{1,9}") || rows * columns != byCell.size()) {
      return -1;
    }
    int row = Integer.parseInt(bare.substring(0, bare.indexOf(',')));
    int column = Integer.parseInt(bare.substring(bare.indexOf(',') + 1));
    return row < rows && column < columns ? row * columns + column : -1;
  }

  private static String bare(String key) {
    return key.replaceAll("[\\s()\\[\\]']", "").toLowerCase(Locale.ROOT);
  }

  private static String key(Row row) {
    return Objects.requireNonNull(row.key());
  }

  private int cellOf(int state) {
    return board.cellOf(state);
  }
}
