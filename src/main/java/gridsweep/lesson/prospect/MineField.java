package gridsweep.lesson.prospect;

import gridsweep.world.World;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A map whose rows are routes, its mines, and the paths that a scout can take across it. */
public final class MineField {
  private final ScoutMoves moves;
  private final Mine[] mines;
  private final int digs;
  private final int[] mineAt;
  private final double[] trueValues;
  private @Nullable ScoutPaths paths;

  /** A scout digs {@code digs} times in each mine that it visits. */
  public MineField(ScoutMoves moves, List<Mine> mines, int digs) {
    this.moves = moves;
    this.mines = mines.toArray(new Mine[0]);
    this.digs = digs;
    mineAt = new int[world().model().states()];
    Arrays.fill(mineAt, -1);
    trueValues = new double[world().board().rows()];
    for (int mine = 0; mine < mines(); mine++) {
      mineAt[mine(mine).state()] = mine;
      trueValues[mine(mine).route()] += mine(mine).mean();
    }
  }

  public ScoutPath path(List<Integer> cells) {
    int[] walk = cells.stream().mapToInt(cell -> cell).toArray();
    return new ScoutPath(this, walk, minesOn(walk));
  }

  BitSet minesOn(int[] walk) {
    BitSet passed = new BitSet();
    for (int cell : walk) {
      if (mineAt[cell] >= 0) {
        passed.set(mineAt[cell]);
      }
    }
    return passed;
  }

  /** They are found on first use, since the generator drops some fields before a scout is sent. */
  ScoutPaths paths() {
    if (paths == null) {
      paths = new ScoutPaths(this);
    }
    return paths;
  }

  public ScoutMoves moves() {
    return moves;
  }

  public World world() {
    return moves.world();
  }

  public int mines() {
    return mines.length;
  }

  public Mine mine(int number) {
    return mines[number];
  }

  /** Returns the number of a cell's mine, or -1. */
  public int mineAt(int state) {
    return mineAt[state];
  }

  public int routes() {
    return trueValues.length;
  }

  public int digs() {
    return digs;
  }

  /** Returns a route's expected return. */
  public double trueValue(int route) {
    return trueValues[route];
  }

  public static String routeName(int route) {
    return String.valueOf((char) ('A' + route));
  }
}
