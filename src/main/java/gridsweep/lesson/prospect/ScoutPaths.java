package gridsweep.lesson.prospect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A scout's choices in a field: one full path for each set of mines that such a path can pass. */
final class ScoutPaths {
  private final List<ScoutPath> paths = new ArrayList<>();

  /** For each mine, the numbers of the paths that pass it. */
  private final int[][] through;

  ScoutPaths(MineField field) {
    Set<BitSet> seen = new HashSet<>();
    for (int[] walk : field.moves().walks()) {
      BitSet passed = field.minesOn(walk);
      if (seen.add(passed)) {
        paths.add(new ScoutPath(field, walk, passed));
      }
    }
    through = new int[field.mines()][size()];
    int[] found = new int[field.mines()];
    for (int path = 0; path < size(); path++) {
      for (int mine : get(path).mines) {
        through[mine][found[mine]++] = path;
      }
    }
    Arrays.setAll(through, mine -> Arrays.copyOf(through[mine], found[mine]));
  }

  int size() {
    return paths.size();
  }

  ScoutPath get(int number) {
    return paths.get(number);
  }

  /** Adds an amount to the score of each path that passes a mine. */
  void credit(double[] scores, int mine, double amount) {
    for (int path : through[mine]) {
      scores[path] += amount;
    }
  }
}
