package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Structure;
import java.util.Optional;

/**
 * Solves a deterministic model in which all moves cost alike, such as a puzzle, by a breadth-first
 * search from the end. Where moves can be undone, successors serve as predecessors. The search
 * checks each state's Bellman equation as it goes, so its values have no residual but for rounding.
 */
final class FewestSteps {
  private final Model model;

  /** For {@link Model#END} and then each state, its steps to the end plus 1, or 0 until found. */
  private final int[] level;

  private final int[] queue;
  private int size;

  private FewestSteps(Model model) {
    this.model = model;
    level = new int[model.states() + 1];
    queue = new int[model.states()];
  }

  /** Returns nothing if the model turns out to be of another kind. */
  static Optional<double[]> solve(Model model, WorkMeter meter) {
    if (model.leastCost() != model.largestReward()) {
      return Optional.empty();
    }
    FewestSteps steps = new FewestSteps(model);
    if (!steps.search()) {
      return Optional.empty();
    }
    meter.add(model.nonTerminalStates(), model.totalOutcomes());
    return Optional.of(steps.values());
  }

  private boolean search() {
    level[0] = 1;
    for (int s = 0; s < queue.length; s++) {
      if (model.terminal(s)) {
        level[s + 1] = 1;
      } else if (Structure.mayEnd(model, s)) {
        level[s + 1] = 2;
        queue[size++] = s;
      }
    }
    for (int taken = 0; taken < size; taken++) {
      int own = level[queue[taken] + 1];
      if (lowestNext(queue[taken], own + 1) != own - 1) {
        return false;
      }
    }
    // No state that was found leads to those that are left.
    for (int s = 0; s < queue.length; s++) {
      if (level[s + 1] == 0) {
        level[s + 1] = lowestNext(s, 0) + 1;
        if (level[s + 1] == 1) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns the lowest level of a state's successors. New ones are queued at a positive level. */
  private int lowestNext(int s, int newLevel) {
    int lowest = Integer.MAX_VALUE;
    int slot = model.successors(s);
    do {
      int next = model.successor(s, --slot);
      if (level[next + 1] == 0 && newLevel > 0) {
        level[next + 1] = newLevel;
        queue[size++] = next;
      }
      lowest = Math.min(lowest, level[next + 1]);
    } while (slot != 0);
    return lowest;
  }

  private double[] values() {
    double[] byLevel = new double[level.length + 1];
    double[] values = new double[queue.length];
    for (int s = 0, known = 1; s < values.length; s++) {
      for (; known < level[s + 1]; known++) {
        byLevel[known + 1] = model.gamma() * byLevel[known] - model.largestReward();
      }
      values[s] = byLevel[level[s + 1]];
    }
    return values;
  }
}
