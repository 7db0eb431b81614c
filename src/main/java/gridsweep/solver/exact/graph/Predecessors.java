package gridsweep.solver.exact.graph;

import gridsweep.solver.Model;

/**
 * For each state, the states that can step into it, in ascending order. Those of {@code s} are
 * {@code state[first[s]]} up to but not including {@code state[first[s + 1]]}.
 */
public final class Predecessors {
  public final int[] first;
  public final int[] state;

  public Predecessors(Model model) {
    int states = model.states();
    first = new int[states + 1];
    for (int s = 0; s < states; s++) {
      count(model, s);
    }
    for (int s = 0; s < states; s++) {
      first[s + 1] += first[s];
    }
    state = new int[first[states]];
    for (int s = states - 1; s >= 0; s--) {
      place(model, s);
    }
  }

  private void count(Model model, int s) {
    for (int slot = model.successors(s) - 1; slot >= 0; slot--) {
      int next = model.successor(s, slot);
      if (next != Model.END) {
        first[next]++;
      }
    }
  }

  private void place(Model model, int s) {
    for (int slot = model.successors(s) - 1; slot >= 0; slot--) {
      int next = model.successor(s, slot);
      if (next != Model.END) {
        state[--first[next]] = s;
      }
    }
  }
}
