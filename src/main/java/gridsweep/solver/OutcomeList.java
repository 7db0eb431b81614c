package gridsweep.solver;

import java.util.Arrays;

/** The outcomes of a table's rows. They are kept in blocks, so that growing copies none of them. */
final class OutcomeList {
  private static final int BLOCK = 1024;

  private int[][] nexts = new int[4][];

  /** Each outcome's probability, and then its reward. */
  private double[][] numbers = new double[4][];

  private int size;

  void add(int next, double probability, double reward) {
    int block = size / BLOCK;
    int at = size++ % BLOCK;
    if (at == 0) {
      if (block == nexts.length) {
        nexts = Arrays.copyOf(nexts, 2 * block);
        numbers = Arrays.copyOf(numbers, 2 * block);
      }
      nexts[block] = new int[BLOCK];
      numbers[block] = new double[2 * BLOCK];
    }
    nexts[block][at] = next;
    numbers[block][2 * at] = probability;
    numbers[block][2 * at + 1] = reward;
  }

  int size() {
    return size;
  }

  /** Gives a range of the outcomes to a model's open action, with their next states renumbered. */
  void addTo(ModelBuilder model, int from, int to, int[] renumbered) {
    for (int i = from; i < to; i++) {
      int next = nexts[i / BLOCK][i % BLOCK];
      double[] block = numbers[i / BLOCK];
      int at = 2 * (i % BLOCK);
      model.outcome(next < 0 ? Model.END : renumbered[next], block[at], block[at + 1]);
    }
  }
}
