package gridsweep.lesson.prospect;

import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where a scout can go on a map, wherever its mines lie. */
public final class ScoutMoves {
  private final World world;
  private final int battery;
  private final Map<BitSet, int[]> walks = new LinkedHashMap<>();

  /** A scout visits up to {@code battery} cells. */
  public ScoutMoves(World world, int battery) {
    this.world = world;
    this.battery = battery;
    for (int state = 0; state < world.model().states(); state++) {
      extend(new ArrayList<>(List.of(state)));
    }
  }

  private void extend(List<Integer> cells) {
    List<Integer> onward = onward(cells);
    if (onward.isEmpty()) {
      int[] walk = new int[cells.size()];
      BitSet visited = new BitSet();
      for (int place = 0; place < walk.length; place++) {
        walk[place] = cells.get(place);
        visited.set(walk[place]);
      }
      walks.putIfAbsent(visited, walk);
    }
    for (int next : onward) {
      cells.add(next);
      extend(cells);
      cells.remove(cells.size() - 1);
    }
  }

  /** Returns where a scout can go after these cells: next to the last, and never back. */
  public List<Integer> onward(List<Integer> cells) {
    List<Integer> onward = new ArrayList<>();
    if (cells.size() < battery) {
      for (Direction way : Direction.STRAIGHT) {
        int next = beside(cells.get(cells.size() - 1), way);
        if (next >= 0 && !cells.contains(next)) {
          onward.add(next);
        }
      }
    }
    return onward;
  }

  /** Returns the next cell in a direction, or -1 at a wall or the edge. */
  public int beside(int state, Direction way) {
    Board board = world.board();
    int row = board.rowOf(state) + way.rowStep();
    int column = board.columnOf(state) + way.columnStep();
    return row < 0 || row >= board.rows() || column < 0 || column >= board.columns()
        ? -1
        : board.stateAt(0, row, column);
  }

  /** Returns one walk that can go no further for each set of cells that such a walk can visit. */
  Collection<int[]> walks() {
    return walks.values();
  }

  public World world() {
    return world;
  }

  public int battery() {
    return battery;
  }
}
