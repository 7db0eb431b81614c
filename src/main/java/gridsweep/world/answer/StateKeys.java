package gridsweep.world.answer;

import gridsweep.solver.Model;
import gridsweep.world.Names;
import gridsweep.world.board.Board;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the cell that a learner's key names: a state's name, a tuple, or a cell's number. */
record StateKeys(Model model, Board board) {
  private static final Pattern NOISE = Pattern.compile("[\\s()\\[\\]']|\\.0*+(?!\\d)");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final Pattern ROW_AND_COLUMN = Pattern.compile("(\\d{1,9}),(\\d{1,9})");

  /** Returns the cell, or -1. Cells are numbered as in Gymnasium, walls included. */
  int cell(String key) {
    int state = Names.state(model, key);
    if (state >= 0) {
      return board.cellOf(state);
    }
    String bare = bare(key);
    state =
        Math.max(
            model.state(bare),
            model.state(
                bare.replaceFirst(",(true|1)$", ",soft").replaceFirst(",(false|0)$", ",hard")));
    if (state >= 0) {
      return board.cellOf(state);
    }
    if (!board.needsLabels() && NUMBER.matcher(bare).matches()) {
      return Integer.parseInt(bare) < board.cells() ? Integer.parseInt(bare) : -1;
    }
    return cellAt(key, board.rows(), board.columns());
  }

  /** Finds a cell of the transposed grid, which on an oblong map has names that the map lacks. */
  int transposedCell(String key) {
    return cellAt(key, /* rows= */ board.columns(), /* columns= */ board.rows());
  }

  /** Names the states of a row of a table with two axes, if the heading has the columns' labels. */
  List<String> gridRow(List<String> heading, String label) {
    int corner = heading.size() - board.columns();
    if (corner < 0
        || IntStream.range(0, board.columns())
            .anyMatch(c -> !heading.get(corner + c).equals(board.columnLabel(c)))) {
      return List.of();
    }
    String name = String.join(" ", heading.subList(0, corner));
    for (int layer = 0; layer < board.layers(); layer++) {
      for (int row = 0; row < board.rows(); row++) {
        if (board.rowLabel(row).equals(label)
            && (board.layers() == 1 || board.layerName(layer).equalsIgnoreCase(name))) {
          return names(layer, row);
        }
      }
    }
    return List.of();
  }

  private List<String> names(int layer, int row) {
    return IntStream.range(0, board.columns())
        .map(column -> board.stateAt(layer, row, column))
        .filter(state -> state >= 0)
        .mapToObj(model::stateName)
        .toList();
  }

  private int cellAt(String key, int rows, int columns) {
    Matcher place = ROW_AND_COLUMN.matcher(bare(key));
    if (!place.matches() || rows * columns != board.cells()) {
      return -1;
    }
    int row = Integer.parseInt(place.group(1));
    int column = Integer.parseInt(place.group(2));
    return row < rows && column < columns ? row * columns + column : -1;
  }

  private static String bare(String key) {
    return NOISE.matcher(key).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
