package gridsweep.solver.exact.proof;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.ActionGraph;
import gridsweep.solver.exact.graph.Rewards;
import gridsweep.solver.exact.graph.Submodel;
import java.util.Arrays;

/** Groups of neighbouring states with nearly equal values, each merged into one of its states. */
final class Plateaus {
  private final int[] representative;
  private final Model merged;

  Plateaus(Model model, double[] values, double width) {
    representative = new int[values.length];
    Arrays.setAll(representative, s -> s);
    for (int s = 0; s < representative.length; s++) {
      for (int slot = 0; slot < model.successors(s); slot++) {
        int next = model.successor(s, slot);
        if (!model.ends(next) && Math.abs(values[s] - values[next]) <= width) {
          representative[root(s)] = root(next);
        }
      }
    }
    // Merging makes new loops that cost nothing, whose states must be merged too.
    Model joined = Submodel.merged(model, (s, a) -> true, this::root);
    ActionGraph loops = new ActionGraph(joined, (s, a) -> Rewards.free(joined, s, a));
    int[] loop = loops.keepEndComponents();
    merged = Submodel.merged(joined, (s, a) -> !loops.keeps(s, a), s -> loop[s]);
    int[] roots = new int[representative.length];
    Arrays.setAll(roots, s -> loop[root(s)]);
    System.arraycopy(roots, 0, representative, 0, representative.length);
  }

  /**
   * Returns the model in which a plateau has all its states' actions, except those of free loops.
   */
  Model merged() {
    return merged;
  }

  /** Gives every state the number of the state that its plateau was merged into. */
  double[] spread(double[] table) {
    return Arrays.stream(representative).mapToDouble(s -> table[s]).toArray();
  }

  private int root(int state) {
    int s = state;
    while (representative[s] != s) {
      representative[s] = representative[representative[s]];
      s = representative[s];
    }
    return s;
  }
}
