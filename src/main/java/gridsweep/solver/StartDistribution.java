package gridsweep.solver;

import java.util.Map;

/** Where episodes begin. Without probabilities, every listed state is as likely. */
final class StartDistribution {
  final int[] states;
  private final double[] probabilities;

  private StartDistribution(int[] states, double[] probabilities) {
    this.states = states;
    this.probabilities = probabilities;
  }

  static StartDistribution weighted(Map<Integer, Double> weights) {
    double total = weights.values().stream().mapToDouble(w -> w).sum();
    return new StartDistribution(
        weights.keySet().stream().mapToInt(s -> s).toArray(),
        weights.values().stream().mapToDouble(w -> w / total).toArray());
  }

  static StartDistribution anywhere(TransitionTables tables) {
    int[] states = new int[tables.nonTerminalStates];
    int count = 0;
    for (int s = 0; s < tables.shape.length; s++) {
      if (tables.firstPair[s + 1] > tables.firstPair[s]) {
        states[count++] = s;
      }
    }
    return new StartDistribution(states, new double[0]);
  }

  double probability(int index) {
    return probabilities.length == 0 ? 1.0 / states.length : probabilities[index];
  }
}
