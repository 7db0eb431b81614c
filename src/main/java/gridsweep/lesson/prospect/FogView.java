package gridsweep.lesson.prospect;

import gridsweep.command.Numbers;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import gridsweep.world.board.Board;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** The board: each mine's estimate, coloured by its doubt, with the path and the scout on it. */
public final class FogView implements Cells {
  private final Scouting scouting;
  private final MineField field;
  private final Board board;
  private List<Integer> path = List.of();
  private int scout = -1;
  private int clearFrom;

  public FogView(Scouting scouting) {
    this.scouting = scouting;
    field = scouting.field();
    board = field.world().board();
    clearFrom = board.columns();
  }

  /** Shows a path, and the scout at a place on it or, for -1, nowhere. */
  public void show(List<Integer> cells, int place) {
    path = cells;
    scout = place;
  }

  /** Shows the true means in one more column, from the right, and tells whether any is left. */
  public boolean liftColumn() {
    return --clearFrom > 0;
  }

  /** Returns the frames of an agent's walk along a route. */
  public BooleanSupplier walk(int route) {
    show(
        IntStream.range(0, board.columns())
            .map(column -> board.stateAt(0, route, column))
            .boxed()
            .toList(),
        -1);
    return () -> ++scout < path.size();
  }

  private boolean lifted(int state) {
    return board.columnOf(state) >= clearFrom;
  }

  @Override
  public double value(int state) {
    int mine = field.mineAt(state);
    if (mine < 0) {
      return Double.NaN;
    }
    return lifted(state) ? field.mine(mine).mean() : Math.rint(scouting.mine(mine).margin());
  }

  @Override
  public String label(int state, int width) {
    int mine = field.mineAt(state);
    if (mine < 0) {
      return board.columnOf(state) == 0 ? MineField.routeName(board.rowOf(state)) + " →" : "·";
    }
    if (lifted(state)) {
      return figure(value(state), width);
    }
    String unscouted = scouting.digs(mine) == 1 ? "?" : "";
    return figure(scouting.mine(mine).mean(), width - unscouted.length()) + unscouted;
  }

  @Override
  public String note(int state, int width) {
    return field.mineAt(state) < 0 || lifted(state) || width < 2
        ? ""
        : doubt(scouting.mine(field.mineAt(state)).margin());
  }

  private static String doubt(double margin) {
    return margin > 0 && margin < 1 ? "<1" : "±" + Numbers.fixed(margin, 0);
  }

  /** Returns a number to one decimal, or to none if that is too wide. */
  static String figure(double value, int width) {
    String tenths = Numbers.brief(Math.rint(10 * value) / 10);
    return tenths.length() <= width ? tenths : Numbers.fixed(value, 0);
  }

  @Override
  public Mark mark(int state) {
    int place = path.indexOf(state);
    if (place < 0) {
      return Mark.NONE;
    }
    return place == scout ? Mark.AGENT : place < scout ? Mark.WRITTEN : Mark.PLANNED;
  }

  @Override
  public boolean tagged() {
    return false;
  }
}
