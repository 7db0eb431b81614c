package gridsweep.lab;

import gridsweep.command.CommandException;
import gridsweep.text.TextTable;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A text for each state, laid out like the board, under and beside its labels. */
public final class BoardTable {
  private static final int MAX_CELLS = 250_000;

  private BoardTable() {}

  public static boolean holds(Board board) {
    return (long) board.layers() * board.rows() * board.columns() <= MAX_CELLS;
  }

  /** Returns the rows of all layers; a wall is {@code #}. */
  public static List<List<String>> of(Board board, IntFunction<String> text) {
    if (!holds(board)) {
      throw new CommandException(
          "A table holds at most 250,000 cells. gridsweep solve writes any size.");
    }
    List<List<String>> table = new ArrayList<>();
    for (int layer = 0; layer < board.layers(); layer++) {
      List<String> header =
          new ArrayList<>(List.of(board.layers() > 1 ? board.layerName(layer) : ""));
      for (int column = 0; column < board.columns(); column++) {
        header.add(board.columnLabel(column));
      }
      table.add(header);
      for (int row = 0; row < board.rows(); row++) {
        List<String> cells = new ArrayList<>(List.of(board.rowLabel(row)));
        for (int column = 0; column < board.columns(); column++) {
          int state = board.stateAt(layer, row, column);
          cells.add(
              state >= 0
                  ? text.apply(state)
                  : board.terrain(layer, row, column) == Terrain.WALL ? "#" : "");
        }
        table.add(cells);
      }
    }
    return table;
  }

  /** Returns the same rows with a title in the corner, to stand under another table. */
  public static List<List<String>> titled(String title, Board board, IntFunction<String> text) {
    List<List<String>> table = of(board, text);
    table.get(0).set(0, (title + " " + table.get(0).get(0)).strip());
    return table;
  }

  /** Returns a table as lines of right-aligned columns. */
  public static String aligned(List<List<String>> table) {
    int columns = table.stream().mapToInt(List::size).max().orElse(0);
    TextTable text = new TextTable(columns);
    IntStream.range(0, columns).forEach(text::alignRight);
    table.forEach(text::measure);
    return table.stream().map(text::line).collect(Collectors.joining("\n"));
  }
}
