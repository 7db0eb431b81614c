package gridsweep.solver.exact.graph;

import gridsweep.solver.Model;

/**
 * A directed graph. The edges of node {@code v} lead to {@code target[first[v]]} up to but not
 * including {@code target[first[v + 1]]}.
 */
public final class Digraph {
  public final int[] first;
  public final int[] target;

  public Digraph(int[] first, int[] target) {
    this.first = first;
    this.target = target;
  }

  /** Returns the moves that any action can make from one non-terminal state to another. */
  public static Digraph of(Model model) {
    int[] first = new int[model.states() + 1];
    int[] target = new int[Math.toIntExact(moves(model))];
    for (int s = 0, edges = 0; s < model.states(); s++) {
      for (int slot = 0, width = model.successors(s); slot < width; slot++) {
        int next = model.successor(s, slot);
        if (next != s && !model.ends(next)) {
          target[edges++] = next;
        }
      }
      first[s + 1] = edges;
    }
    return new Digraph(first, target);
  }

  /** Returns the number of successors of all states together. */
  public static long moves(Model model) {
    long moves = 0;
    for (int s = 0; s < model.states(); s++) {
      moves += model.successors(s);
    }
    return moves;
  }

  public int nodes() {
    return first.length - 1;
  }

  public int edges() {
    return first[nodes()];
  }
}
