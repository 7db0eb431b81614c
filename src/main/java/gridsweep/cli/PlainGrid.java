package gridsweep.cli;

import gridsweep.view.Cells;
import gridsweep.view.Mark;
import gridsweep.world.Board;
import gridsweep.world.Direction;
import gridsweep.world.Terrain;
import gridsweep.world.World;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A board without colour, for files and pipes: a grid of the values, then one of the actions. */
final class PlainGrid {
  static final int MOST_COLUMNS = 32;
  private static final int VALUE_WIDTH = 9;

  private final World world;
  private final Board board;
  private final Cells cells;
  private final boolean hasActions;

  PlainGrid(Result result) {
    world = result.world();
    cells = result.cells();
    hasActions = result.hasActions();
    board = world.board();
  }

  void write(PrintWriter out) {
    if (!board.rowAxis().isEmpty() && !board.columnAxis().isEmpty()) {
      out.println("Rows: " + board.rowAxis() + ". Columns: " + board.columnAxis() + ".");
    }
    for (int layer = 0; layer < board.layers(); layer++) {
      write(out, layer, this::value);
      if (hasActions) {
        write(out, layer, this::actions);
      }
    }
  }

  private void write(PrintWriter out, int layer, IntFunction<String> text) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(line(board.layerName(layer), board::columnLabel));
    for (int each = 0; each < board.rows(); each++) {
      int row = each;
      rows.add(line(board.rowLabel(row), column -> cell(layer, row, column, text)));
    }
    TextTable table = new TextTable(board.columns() + 1);
    IntStream.rangeClosed(0, board.columns()).forEach(table::alignRight);
    rows.forEach(table::measure);
    out.println();
    rows.forEach(row -> out.println(table.line(row)));
  }

  private List<String> line(String label, IntFunction<String> cell) {
    return IntStream.range(-1, board.columns())
        .mapToObj(column -> column < 0 ? label : cell.apply(column))
        .toList();
  }

  private String cell(int layer, int row, int column, IntFunction<String> text) {
    int state = board.stateAt(layer, row, column);
    if (state < 0) {
      return board.isMap() ? "#" : "";
    }
    String mark = cells.mark(state) == Mark.WRONG ? "*" : "";
    return board.terrain(layer, row, column) == Terrain.CLIFF ? "cliff" : mark + text.apply(state);
  }

  private String value(int state) {
    return cells.label(state, VALUE_WIDTH);
  }

  private String actions(int state) {
    if (world.model().terminal(state)) {
      return world.isGoal(state) ? "goal" : "end";
    }
    List<String> names =
        Arrays.stream(cells.actions(state))
            .mapToObj(action -> world.model().actionName(state, action))
            .map(name -> Direction.named(name).map(Direction::arrow).orElse(name))
            .toList();
    return names.isEmpty() ? "·" : String.join(board.isMap() ? "" : "|", names);
  }
}
