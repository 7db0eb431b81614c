package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.Arrays;

/** Groups of neighbouring states with all but equal values, each merged into one of its states. */
final class Plateaus {
  private final int[] host;
  private final Model merged;

  Plateaus(Model model, double[] values, double level) {
    host = new int[values.length];
    Arrays.setAll(host, s -> s);
    for (int s = 0; s < host.length; s++) {
      for (int slot = 0; slot < model.successors(s); slot++) {
        int next = model.successor(s, slot);
        boolean goesOn = next != Model.END && !model.terminal(next);
        if (goesOn && Math.abs(values[s] - values[next]) <= level) {
          host[root(s)] = root(next);
        }
      }
    }
    // Merging makes new loops that cost nothing, and those must be level too.
    Model joined = new Submodel(model, (s, a) -> true, this::root, s -> false, r -> r).model;
    ActionGraph loops = new ActionGraph(joined, (s, a) -> Rewards.free(joined, s, a));
    int[] loop = loops.keepLoops();
    merged =
        new Submodel(joined, (s, a) -> !loops.keeps(s, a), s -> loop[s], s -> false, r -> r).model;
    int[] hosts = new int[host.length];
    Arrays.setAll(hosts, s -> loop[root(s)]);
    System.arraycopy(hosts, 0, host, 0, host.length);
  }

  /** Returns the model in which a plateau has all its states' actions, except the idle ones. */
  Model merged() {
    return merged;
  }

  /** Gives every state the number of the state that its plateau was merged into. */
  double[] spread(double[] table) {
    return Arrays.stream(host).mapToDouble(s -> table[s]).toArray();
  }

  private int root(int state) {
    int s = state;
    while (host[s] != s) {
      host[s] = host[host[s]];
      s = host[s];
    }
    return s;
  }
}
