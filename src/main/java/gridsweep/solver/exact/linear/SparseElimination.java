package gridsweep.solver.exact.linear;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Cancellation;
import gridsweep.solver.exact.graph.StateQueue;
import java.util.Arrays;
import java.util.Optional;

/**
 * Solves v = r + γPv for one action in each state, by sparse Gaussian elimination.
 *
 * <p>The state that creates the fewest new entries goes first. A pivot is the sum of the chances of
 * leaving, never 1 minus the chance of staying (Grassmann, Taksar and Heyman), so even a loop that
 * is left once in 1e15 steps loses no digits.
 */
public final class SparseElimination {
  private static final int BYTES_PER_ENTRY = 64;
  private static final int ENTRIES_PER_STATE = 4;

  private final int[][] columns;
  private final double[][] weights;
  private final int[] length;
  private final int[][] readers;
  private final int[] readerCount;
  private final int[] liveReaders;
  private final double[] reward;
  private final double[] ending;
  private final boolean[] eliminated;
  private final int[] place;
  private final int[] order;
  private final StateQueue queue;
  private long entries;
  private long operations;

  public SparseElimination(Model model, int[] actions) {
    int states = model.states();
    columns = new int[states][];
    weights = new double[states][];
    length = new int[states];
    readers = new int[states][4];
    readerCount = new int[states];
    liveReaders = new int[states];
    reward = new double[states];
    ending = new double[states];
    eliminated = new boolean[states];
    place = new int[states];
    order = new int[model.nonTerminalStates()];
    queue = new StateQueue(states);
    for (int s = 0; s < states; s++) {
      if (!model.terminal(s)) {
        readRow(model, s, actions[s]);
      }
    }
    for (int s = 0; s < states; s++) {
      if (!model.terminal(s)) {
        requeue(s);
      }
    }
  }

  /** Tells whether there is memory to begin. */
  public static boolean fits(Model model) {
    return 4L * ENTRIES_PER_STATE * model.states() < mostEntries();
  }

  /** Returns the values, unless that takes too much work or memory, or the policy never ends. */
  public Optional<double[]> solve(long budget) {
    int count = 0;
    long mostEntries = mostEntries() - (long) ENTRIES_PER_STATE * length.length;
    for (int s = queue.peek(); s >= 0; s = queue.peek()) {
      Cancellation.check();
      if (operations > budget || entries > mostEntries || !eliminate(s)) {
        return Optional.empty();
      }
      order[count++] = s;
    }
    double[] values = new double[length.length];
    while (count > 0) {
      int s = order[--count];
      values[s] = reward[s];
      for (int j = 0; j < length[s]; j++) {
        values[s] += weights[s][j] * values[columns[s][j]];
      }
    }
    return Optional.of(values);
  }

  /** Returns the states in the order in which {@link #solve} eliminated them. */
  public int[] order() {
    return order;
  }

  public long operations() {
    return operations;
  }

  private static long mostEntries() {
    return Runtime.getRuntime().maxMemory() / BYTES_PER_ENTRY;
  }

  private void readRow(Model model, int s, int action) {
    columns[s] = new int[model.outcomes(s, action)];
    weights[s] = new double[columns[s].length];
    reward[s] = model.expectedReward(s, action);
    ending[s] = 1 - model.gamma();
    for (int o = 0; o < model.outcomes(s, action); o++) {
      int next = model.next(s, action, o);
      double weight = model.gamma() * model.probability(s, action, o);
      if (model.ends(next)) {
        ending[s] += weight;
      } else {
        add(s, next, weight);
      }
    }
    operations += columns[s].length;
  }

  private boolean eliminate(int pivot) {
    queue.remove(pivot);
    eliminated[pivot] = true;
    double leaving = ending[pivot];
    for (int j = 0; j < length[pivot]; j++) {
      leaving += weights[pivot][j];
    }
    if (leaving == 0) {
      return false;
    }
    reward[pivot] /= leaving;
    ending[pivot] /= leaving;
    for (int j = 0; j < length[pivot]; j++) {
      weights[pivot][j] /= leaving;
    }
    for (int i = 0; i < readerCount[pivot]; i++) {
      int reader = readers[pivot][i];
      if (!eliminated[reader]) {
        substitute(pivot, reader);
        requeue(reader);
      }
    }
    for (int j = 0; j < length[pivot]; j++) {
      liveReaders[columns[pivot][j]]--;
      requeue(columns[pivot][j]);
    }
    readers[pivot] = new int[0];
    return true;
  }

  /** Replaces the pivot, in a row that reads it, with the pivot's own row. */
  private void substitute(int pivot, int row) {
    int[] held = columns[row];
    for (int j = 0; j < length[row]; j++) {
      place[held[j]] = j;
    }
    int at = place[pivot];
    int last = --length[row];
    double share = weights[row][at];
    held[at] = held[last];
    weights[row][at] = weights[row][last];
    place[held[at]] = at;
    entries--;
    reward[row] += share * reward[pivot];
    ending[row] += share * ending[pivot];
    for (int j = 0; j < length[pivot]; j++) {
      add(row, columns[pivot][j], share * weights[pivot][j]);
    }
    operations += last + length[pivot];
  }

  /** Adds to an entry of the row that {@code place} indexes. A row never holds its own state. */
  private void add(int row, int column, double weight) {
    int at = place[column];
    if (at < length[row] && columns[row][at] == column) {
      weights[row][at] += weight;
    } else if (column != row) {
      append(row, column, weight);
    }
  }

  private void append(int row, int column, double weight) {
    int at = length[row]++;
    if (at == columns[row].length) {
      columns[row] = Arrays.copyOf(columns[row], at + at / 2 + 2);
      weights[row] = Arrays.copyOf(weights[row], columns[row].length);
    }
    columns[row][at] = column;
    weights[row][at] = weight;
    place[column] = at;
    if (readerCount[column] == readers[column].length) {
      readers[column] = Arrays.copyOf(readers[column], readerCount[column] * 2);
    }
    readers[column][readerCount[column]++] = row;
    liveReaders[column]++;
    entries++;
  }

  private void requeue(int state) {
    queue.put(state, -(double) length[state] * liveReaders[state]);
    operations += 16;
  }
}
