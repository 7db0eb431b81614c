package gridsweep.lesson.challenge;

import gridsweep.lesson.generation.RandomMap;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The best moves of a world with no slip and at most 63 states, as a graph that leads to the goals.
 * From zeros, a backup makes a cell right only if one of its best moves leads to a cell that is
 * right already. A set of states is the bits of a long.
 */
final class ShortestPathGraph {
  /** Stands for a set that does not exist: it is larger than any other. */
  private static final long NONE = -1;

  private final Model model;
  private final Solution best;
  private final List<Integer> farthestFirst;

  ShortestPathGraph(Model model, Solution best) {
    this.model = model;
    this.best = best;
    farthestFirst =
        RandomMap.open(model).stream()
            .sorted(Comparator.comparingInt(this::distance).reversed())
            .toList();
  }

  /** Returns the moves to the nearest goal, which every state must be able to reach. */
  int distance(int state) {
    return model.terminal(state) ? 0 : 1 + distance(successors(state)[0]);
  }

  private int[] successors(int state) {
    return IntStream.of(best.actions(state)).map(action -> model.next(state, action, 0)).toArray();
  }

  /**
   * Returns the fewest states whose backups make the targets right, in the order to take them. This
   * is Dreyfus and Wagner's dynamic program for a Steiner tree, over the subsets of the targets.
   */
  List<Integer> fewestBackups(List<Integer> targets) {
    long[][] trees = new long[model.states()][1 << targets.size()];
    long[] atGoals = new long[1 << targets.size()];
    Arrays.fill(atGoals, NONE);
    Arrays.stream(trees).forEach(row -> Arrays.fill(row, NONE));
    for (int state : farthestFirst) {
      long[] here = trees[state];
      if (targets.contains(state)) {
        here[1 << targets.indexOf(state)] = 0;
      }
      join(here);
      for (int next : successors(state)) {
        long[] there = model.terminal(next) ? atGoals : trees[next];
        Arrays.setAll(there, served -> smaller(there[served], here[served] | 1L << state));
      }
    }
    join(atGoals);
    long tree = atGoals[atGoals.length - 1];
    return RandomMap.open(model).stream()
        .filter(state -> (tree >> state & 1) == 1)
        .sorted(Comparator.comparingInt(this::distance))
        .toList();
  }

  private static void join(long[] trees) {
    for (int served = 1; served < trees.length; served++) {
      for (int part = (served - 1) & served; part > 0; part = (part - 1) & served) {
        trees[served] = smaller(trees[served], trees[part] | trees[served - part]);
      }
    }
  }

  private static long smaller(long one, long other) {
    return Long.bitCount(other) < Long.bitCount(one) ? other : one;
  }

  /** Returns the backups of the best plan that always prefers the same directions in a tie. */
  int withFixedTieBreaks(List<Integer> targets) {
    return IntStream.range(0, 8)
        .map(
            order ->
                following(
                    targets, action -> order < 4 ? (action + order) % 4 : (order - action) % 4))
        .min()
        .orElseThrow();
  }

  private int following(List<Integer> targets, IntUnaryOperator rank) {
    long passed = 0;
    for (int target : targets) {
      for (int state = target; !model.terminal(state); ) {
        passed |= 1L << state;
        int action =
            IntStream.of(best.actions(state))
                .boxed()
                .min(Comparator.comparingInt(rank::applyAsInt))
                .orElseThrow();
        state = model.next(state, action, 0);
      }
    }
    return Long.bitCount(passed);
  }
}
