package gridsweep.lesson.prospect;

import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Mark;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The board as far as scouts have seen it, with the latest one on its way. */
public final class FogView implements Cells {
  private static final int KEYS = 9;

  private final Scouting scouting;
  private final Board board;
  private final Set<Integer> seen = new HashSet<>();
  private final List<Integer> numbered;
  private final List<Integer> trail = new ArrayList<>();
  private boolean running;
  private int clearFrom;

  public FogView(Scouting scouting, Board board) {
    this.scouting = scouting;
    this.board = board;
    clearFrom = board.columns();
    numbered = new ArrayList<>(scouting.routes());
    seen.addAll(numbered);
  }

  /** Returns the cells that have a digit key: the routes, and then where batteries ran out. */
  public List<Integer> numbered() {
    return numbered;
  }

  /** Shows a scout at its first cell. */
  public void begin(Episode run) {
    trail.clear();
    advance(run);
  }

  /** Moves the scout a cell on, and tells whether it had one to go. */
  public boolean advance(Episode run) {
    running = trail.size() <= run.length() && run.state(trail.size()) != Model.END;
    if (running) {
      trail.add(run.state(trail.size()));
      seen.addAll(trail);
    } else if (!run.ended()
        && !lifted(run.current())
        && !numbered.contains(run.current())
        && numbered.size() < KEYS) {
      numbered.add(run.current());
    }
    return running;
  }

  /** Shows the true values in one more column, from the right, and tells whether any is left. */
  public boolean liftColumn() {
    trail.clear();
    return --clearFrom > 0;
  }

  private boolean lifted(int state) {
    return board.columnOf(state) >= clearFrom;
  }

  @Override
  public double value(int state) {
    return lifted(state) ? scouting.rules().trueValue(state) : scouting.interval(state).mean();
  }

  @Override
  public String label(int state, int width) {
    double value = value(state);
    return value == Math.rint(value) && Numbers.brief(value).length() <= width
        ? Numbers.brief(value)
        : Cells.super.label(state, width);
  }

  @Override
  public String note(int state, int width) {
    if (numbered.contains(state)) {
      int key = numbered.indexOf(state) + 1;
      return width < 3 ? String.valueOf(key) : "[" + key + "]";
    }
    if (board.terrain(board.layerOf(state), board.rowOf(state), board.columnOf(state))
        == Terrain.EXIT) {
      return width < 3 ? "" : "end";
    }
    ValueInterval own = scouting.interval(state);
    return lifted(state) || !own.known() || own.margin() == 0 || width < 2
        ? ""
        : "±" + Numbers.fit(own.margin(), Math.min(3, width - 1));
  }

  @Override
  public Mark mark(int state) {
    if (running && state == trail.get(trail.size() - 1)) {
      return Mark.AGENT;
    }
    return trail.contains(state) && note(state, KEYS).isEmpty() ? Mark.TRAIL : Mark.NONE;
  }

  @Override
  public boolean tagged() {
    return false;
  }

  @Override
  public boolean hidden(int layer, int row, int column) {
    int state = board.stateAt(layer, row, column);
    return state >= 0 && !lifted(state) && !seen.contains(state);
  }
}
