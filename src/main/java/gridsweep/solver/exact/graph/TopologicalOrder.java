package gridsweep.solver.exact.graph;

import gridsweep.solver.Model;
import java.util.Optional;

/**
 * The non-terminal states of a model whose only cycles stay put, each after its successors.
 *
 * @param horizon the most steps that an episode can take: infinite if a state can stay put
 */
@SuppressWarnings("ArrayRecordComponent")
public record TopologicalOrder(int[] states, double horizon) {
  private static final int ON_PATH = -1;

  /** Returns the order of a model in which no state can be visited twice. */
  public static Optional<TopologicalOrder> ifAcyclic(Model model) {
    return of(model).filter(order -> Double.isFinite(order.horizon));
  }

  /** Searches depth first, and gives up at the first cycle. */
  public static Optional<TopologicalOrder> of(Model model) {
    if (Structure.twoWayShare(model) > 0) {
      return Optional.empty();
    }
    int count = model.states();
    // The most steps from each state that is finished. The path grows down from the order's end.
    int[] steps = new int[count];
    int[] order = new int[model.nonTerminalStates()];
    int[] nextSlot = new int[count];
    int done = 0;
    int top = order.length;
    double horizon = 0;
    boolean descending = Structure.leadsUpwards(model);
    for (int i = 0; i < count; i++) {
      int root = descending ? count - 1 - i : i;
      if (steps[root] == 0 && !model.terminal(root)) {
        order[--top] = root;
      }
      while (top < order.length) {
        int s = order[top];
        int longest = 0;
        int unfinished = Model.END;
        steps[s] = ON_PATH;
        for (int slot = nextSlot[s], width = model.successors(s); slot < width; slot++) {
          int next = model.successor(s, slot);
          int after = next == Model.END ? 0 : steps[next];
          if (next == s) {
            horizon = Double.POSITIVE_INFINITY;
          } else if (after == ON_PATH) {
            return Optional.empty();
          } else if (after == 0 && !model.ends(next)) {
            unfinished = next;
            nextSlot[s] = slot + 1;
            break;
          }
          longest = Math.max(longest, after);
        }
        if (unfinished != Model.END) {
          order[--top] = unfinished;
        } else if (nextSlot[s] > 0) {
          nextSlot[s] = 0; // all its successors are finished now, so look at them once more
        } else {
          steps[s] = longest + 1;
          horizon = steps[s] > horizon ? steps[s] : horizon;
          order[done++] = order[top++];
        }
      }
    }
    return Optional.of(new TopologicalOrder(order, horizon));
  }
}
