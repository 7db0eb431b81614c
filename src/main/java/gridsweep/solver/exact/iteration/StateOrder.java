package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.BreadthFirstSearch;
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

  /** The states by rank. */
  final int[] state;

  /** The ranks by state. Every terminal state has the rank after the last. */
  final int[] rank;

  final int[] firstReader;
  private final int[] lastRead;
  private int[] reader = new int[64];
  private int readers;

  StateOrder(Model model, LowerBoundStart start) {
    int count = model.nonTerminalStates();
    rank = new int[model.states()];
    lastRead = new int[(count + (1 << BLOCK_BITS) - 1) >> BLOCK_BITS];
    firstReader = new int[lastRead.length + 1];
    Arrays.fill(rank, -1);
    Arrays.fill(lastRead, -1);
    Predecessors predecessors = new Predecessors(model);
    int[] topological = TopologicalOrder.of(model).map(TopologicalOrder::states).orElse(new int[0]);
    BreadthFirstSearch search = new BreadthFirstSearch(rank.length, count);
    for (int s : topological) {
      add(search, s);
    }
    for (int s = 0; s < rank.length; s++) {
      if (model.terminal(s)) {
        rank[s] = count;
      } else if (search.size() < count && start.rises(s)) {
        add(search, s);
      }
    }
    for (int i = 0, unreached = 0; i < count; i++) {
      for (; !search.hasNext(); unreached++) {
        if (!model.terminal(unreached)) {
          add(search, unreached);
        }
      }
      addReaders(search, i >> BLOCK_BITS, predecessors);
    }
    state = search.found();
  }

  int size() {
    return state.length;
  }

  int blocks() {
    return lastRead.length;
  }

  int reader(int index) {
    return reader[index];
  }

  /** Ranks the predecessors of the next state, and notes that their blocks read its block. */
  private void addReaders(BreadthFirstSearch search, int block, Predecessors predecessors) {
    int next = search.next();
    for (int j = predecessors.first[next], end = predecessors.first[next + 1]; j < end; j++) {
      int s = predecessors.state[j];
      add(search, s);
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

  private void add(BreadthFirstSearch search, int s) {
    if (rank[s] < 0) {
      rank[s] = search.size();
      search.add(s);
    }
  }
}
