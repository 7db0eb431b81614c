package gridsweep.solver.mc;

import gridsweep.solver.mc.sampling.Episode;
import java.util.function.IntUnaryOperator;

/** The move at which each state, or each pair, first occurs in an episode. */
final class FirstVisits {
  private int[] first = new int[0];

  /** Goes through an episode, whose move t visits number {@code visited(t)} out of {@code size}. */
  void find(Episode episode, int size, IntUnaryOperator visited) {
    if (first.length == 0) {
      first = new int[size];
    }
    for (int t = episode.length() - 1; t >= 0; t--) {
      first[visited.applyAsInt(t)] = t;
    }
  }

  /** Returns the first move of a state or pair that the episode visits. */
  int of(int visited) {
    return first[visited];
  }
}
