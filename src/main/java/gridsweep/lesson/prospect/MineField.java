package gridsweep.lesson.prospect;

import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** A map whose rows are routes, its mines, and the paths that a scout can take across it. */
public final class MineField {
  private final World world;
  private final List<Mine> mines;
  private final int battery;
  private final int digs;
  private final int[] mineAt;
  private final List<int[]> walks;
  private final List<ScoutPath> paths = new ArrayList<>();

  /** The cells that a scout visits, and the numbers of the mines among them. */
  public record ScoutPath(List<Integer> cells, BitSet mines) {}

  /** A scout visits up to {@code battery} cells, and digs {@code digs} times in each mine. */
  public MineField(World world, List<Mine> mines, int battery, int digs) {
    this(world, mines, battery, digs, new ArrayList<>());
  }

  private MineField(World world, List<Mine> mines, int battery, int digs, List<int[]> walks) {
    this.world = world;
    this.mines = mines;
    this.battery = battery;
    this.digs = digs;
    this.walks = walks;
    mineAt = new int[world.model().states()];
    Arrays.fill(mineAt, -1);
    for (int mine = 0; mine < mines.size(); mine++) {
      mineAt[mines.get(mine).state()] = mine;
    }
    if (walks.isEmpty()) {
      IntStream.range(0, mineAt.length).forEach(state -> extend(new ArrayList<>(List.of(state))));
    }
    Set<BitSet> seen = new HashSet<>();
    for (int[] cells : walks) {
      ScoutPath path = path(cells);
      if (seen.add(path.mines())) {
        paths.add(path);
      }
    }
  }

  /** Returns the same map with other mines, which spares finding its walks again. */
  MineField withMines(List<Mine> others) {
    return new MineField(world, others, battery, digs, walks);
  }

  private void extend(List<Integer> cells) {
    List<Integer> onward = onward(cells);
    if (onward.isEmpty()) {
      walks.add(cells.stream().mapToInt(cell -> cell).toArray());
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

  public ScoutPath path(List<Integer> cells) {
    return path(cells.stream().mapToInt(cell -> cell).toArray());
  }

  private ScoutPath path(int[] cells) {
    BitSet passed = new BitSet();
    for (int cell : cells) {
      if (mineAt[cell] >= 0) {
        passed.set(mineAt[cell]);
      }
    }
    return new ScoutPath(Arrays.asList(ArrayUtils.toObject(cells)), passed);
  }

  /** Returns one path that uses up the battery for each set of mines that such a path can pass. */
  List<ScoutPath> paths() {
    return paths;
  }

  public World world() {
    return world;
  }

  public List<Mine> mines() {
    return mines;
  }

  /** Returns the number of a cell's mine, or -1. */
  public int mineAt(int state) {
    return mineAt[state];
  }

  public int routes() {
    return world.board().rows();
  }

  public int battery() {
    return battery;
  }

  public int digs() {
    return digs;
  }

  /** Returns a route's expected return. */
  public double trueValue(int route) {
    double sum = 0;
    for (Mine mine : mines) {
      sum += mine.route() == route ? mine.mean() : 0;
    }
    return sum;
  }

  public static String routeName(int route) {
    return String.valueOf((char) ('A' + route));
  }
}
