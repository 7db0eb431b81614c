package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Predecessors;
import gridsweep.solver.exact.graph.TopologicalOrder;
import java.util.Arrays;

/**
 * The order in which {@link OrderedGaussSeidel} visits the non-terminal states: topological if the
 * model has no cycles, and otherwise by distance from the rewards. A state's place in it is its
 * <em>rank</em>. Ranks are cut into blocks, and each block knows the blocks that read its values.
 */
final class StateOrder {
  static final int BLOCK_BITS = 5;

  /** The states by rank, and a spare entry. */
  final int[] state;

  /** The ranks by state. Every terminal state has the rank after the last. */
  final int[] rank;

  final int[] firstReader;
  private final int count;
  private final int[] lastRead;
  private int[] reader = new int[64];
  private int readers;
  private int ranked;

  /** The predecessors of some states. */
  private int[] batch = new int[64];

  StateOrder(Model model, LowerBoundStart start) {
    count = model.nonTerminalStates();
    state = new int[count + 1];
    rank = new int[model.states()];
    lastRead = new int[(count + (1 << BLOCK_BITS) - 1) >> BLOCK_BITS];
    firstReader = new int[lastRead.length + 1];
    Arrays.fill(rank, -1);
    Arrays.fill(lastRead, -1);
    Predecessors predecessors = new Predecessors(model);
    for (int s : TopologicalOrder.of(model).map(TopologicalOrder::states).orElse(new int[0])) {
      add(s);
    }
    for (int s = 0; s < rank.length; s++) {
      if (model.terminal(s)) {
        rank[s] = count;
      } else if (ranked < count && start.rises(s)) {
        add(s);
      }
    }
    for (int from = 0, unreached = 0; from < count; ) {
      while (from == ranked) {
        add(unreached++);
      }
      int block = from >> BLOCK_BITS;
      int to = Math.min(ranked, (block + 1) << BLOCK_BITS);
      addReaders(block, collect(predecessors, from, to));
      from = to;
    }
  }

  int size() {
    return count;
  }

  int blocks() {
    return lastRead.length;
  }

  int reader(int index) {
    return reader[index];
  }

  /** Lists the predecessors of some ranks before any is looked at, so that cache misses overlap. */
  private int collect(Predecessors predecessors, int from, int to) {
    int size = 0;
    for (int i = from; i < to; i++) {
      int first = predecessors.first[state[i]];
      int length = predecessors.first[state[i] + 1] - first;
      batch = size + length > batch.length ? Arrays.copyOf(batch, 2 * (size + length)) : batch;
      System.arraycopy(predecessors.state, first, batch, size, length);
      size += length;
    }
    return size;
  }

  /** Ranks the batch's states, and notes that their blocks read a block. */
  private void addReaders(int block, int size) {
    if (readers + size >= reader.length) {
      reader = Arrays.copyOf(reader, 2 * (readers + size));
    }
    for (int i = 0; i < size; i++) {
      int reading = add(batch[i]) >> BLOCK_BITS;
      if (lastRead[reading] != block) {
        lastRead[reading] = block;
        reader[readers++] = reading;
      }
    }
    firstReader[block + 1] = readers;
  }

  /** Returns a state's rank, which is the next if it had none. A branch would be mispredicted. */
  private int add(int s) {
    int unranked = rank[s] >> 31;
    int place = rank[s] + (unranked & (ranked + 1));
    rank[s] = place;
    state[ranked] = s;
    ranked -= unranked;
    return place;
  }
}
