package gridsweep.lesson.prospect;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The cells that a scout visits, and the mines among them. */
public final class ScoutPath {
  private final int[] cells;

  /** The mines' numbers, in rising order. */
  final int[] mines;

  /** Whether its mines lie on more than one route. */
  final boolean crosses;

  ScoutPath(MineField field, int[] cells, BitSet passed) {
    this.cells = cells;
    mines = new int[passed.cardinality()];
    boolean crosses = false;
    for (int i = 0, mine = -1; i < mines.length; i++) {
      mine = passed.nextSetBit(mine + 1);
      mines[i] = mine;
      crosses |= field.mine(mine).route() != field.mine(mines[0]).route();
    }
    this.crosses = crosses;
  }

  public List<Integer> cells() {
    return IntStream.of(cells).boxed().toList();
  }
}
