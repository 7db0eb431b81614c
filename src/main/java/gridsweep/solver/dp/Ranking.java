package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.Arrays;

/**
 * The non-terminal states in order of distance from where value comes from, or in topological order
 * if they have one. They are cut into blocks, and each block knows the blocks that read it.
 */
final class Ranking {
  static final int BLOCK_BITS = 5;

  /** The states by rank. */
  final int[] state;

  /** The ranks by state. Every terminal state has the rank after the last. */
  final int[] rank;

  final int[] firstReader;
  private final int[] lastRead;
  private int[] reader = new int[64];
  private int readers;
  private int ranked;

  Ranking(Model model, Pessimism start) {
    state = new int[model.nonTerminalStates()];
    rank = new int[model.states()];
    int blocks = (state.length + (1 << BLOCK_BITS) - 1) >> BLOCK_BITS;
    firstReader = new int[blocks + 1];
    lastRead = new int[blocks];
    Arrays.fill(lastRead, -1);
    Predecessors predecessors = new Predecessors(model);
    if (!rankAcyclic(model, predecessors)) {
      ranked = 0;
      for (int s = 0; s < rank.length; s++) {
        rank[s] = model.terminal(s) ? state.length : start.rises(s) ? append(s) : -1;
      }
    }
    int unranked = 0;
    for (int i = 0; i < state.length; i++) {
      while (i == ranked) {
        rank[unranked] = rank[unranked] < 0 ? append(unranked) : rank[unranked];
        unranked++;
      }
      visit(i, predecessors);
    }
  }

  int blocks() {
    return lastRead.length;
  }

  int reader(int index) {
    return reader[index];
  }

  /**
   * Ranks each state after all its successors, so that one sweep is enough, if that can be done.
   */
  private boolean rankAcyclic(Model model, Predecessors predecessors) {
    int[] waiting = rank;
    for (int s = 0; s < waiting.length; s++) {
      waiting[s] = waits(model, s);
      if (waiting[s] == 0 && !model.terminal(s)) {
        append(s);
      }
    }
    for (int i = 0; i < ranked; i++) {
      for (int j = predecessors.first[state[i]]; j < predecessors.first[state[i] + 1]; j++) {
        int s = predecessors.state[j];
        if (s != state[i] && --waiting[s] == 0) {
          append(s);
        }
      }
    }
    if (ranked < state.length) {
      return false;
    }
    Arrays.fill(rank, state.length);
    for (int i = 0; i < ranked; i++) {
      rank[state[i]] = i;
    }
    return true;
  }

  private static int waits(Model model, int s) {
    int count = 0;
    for (int slot = model.successors(s) - 1; slot >= 0; slot--) {
      int next = model.successor(s, slot);
      count += next == s || next == Model.END || model.terminal(next) ? 0 : 1;
    }
    return count;
  }

  private void visit(int i, Predecessors predecessors) {
    int block = i >> BLOCK_BITS;
    int end = predecessors.first[state[i] + 1];
    for (int j = predecessors.first[state[i]]; j < end; j++) {
      int s = predecessors.state[j];
      if (rank[s] < 0) {
        rank[s] = append(s);
      }
      int reading = rank[s] >> BLOCK_BITS;
      if (lastRead[reading] != block) {
        lastRead[reading] = block;
        if (readers == reader.length) {
          reader = Arrays.copyOf(reader, readers * 2);
        }
        reader[readers++] = reading;
      }
    }
    firstReader[block + 1] = readers;
  }

  private int append(int s) {
    state[ranked] = s;
    return ranked++;
  }
}
