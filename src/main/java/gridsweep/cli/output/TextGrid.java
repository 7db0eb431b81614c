package gridsweep.cli.output;

import gridsweep.lab.BoardTable;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import gridsweep.world.Actions;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** A board without colour, for files and pipes: a grid of the values, then one of the actions. */
final class TextGrid {
  static final int MOST_COLUMNS = 32;
  private static final int VALUE_WIDTH = 9;

  private final World world;
  private final Board board;
  private final Cells cells;
  private final boolean hasActions;

  TextGrid(Result result) {
    world = result.world();
    cells = result.cells();
    hasActions = result.hasActions();
    board = world.board();
  }

  void write(PrintWriter out) {
    if (board.hasTwoAxes()) {
      out.println("Rows: " + board.rowAxis() + ". Columns: " + board.columnAxis() + ".");
    }
    List<List<List<String>>> tables =
        hasActions
            ? List.of(table(this::value), table(this::actions))
            : List.of(table(this::value));
    int height = board.rows() + 1;
    for (List<List<String>> table : tables) {
      for (int top = 0; top < board.layers() * height; top += height) {
        out.println();
        BoardTable.aligned(table.subList(top, top + height)).lines().forEach(out::println);
      }
    }
  }

  private List<List<String>> table(IntFunction<String> text) {
    return BoardTable.of(
        board,
        state ->
            board.terrainOf(state) == Terrain.CLIFF
                ? "cliff"
                : (cells.mark(state) == Mark.WRONG ? "*" : "") + text.apply(state));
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
            .mapToObj(action -> Actions.symbol(world.model(), state, action))
            .toList();
    return names.isEmpty() ? "·" : String.join(board.directions().isEmpty() ? "|" : "", names);
  }
}
