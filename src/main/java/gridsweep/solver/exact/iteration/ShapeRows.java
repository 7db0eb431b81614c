package gridsweep.solver.exact.iteration;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Structure;
import java.util.Arrays;

/**
 * Every action as a <em>row</em>: its reward and the discounted weights of its outcomes, with any
 * chance of staying put divided out. States of one shape share their rows. Of several actions that
 * move alike, only the one that pays most is kept.
 *
 * <p>A row's first entry holds its reward and where it ends. Terms come in pairs, so that rows of
 * one and two outcomes take the same branches. A table of values has a 0 in front, for {@link
 * Model#END}.
 */
final class ShapeRows {
  /** Stands for no row. */
  static final int NONE = 0;

  private static final int SHORTEST = 3;
  private static final int BYTES_PER_ENTRY = 12;

  final int[] slot;
  final double[] weight;

  private final Model model;

  /** For each state, the entry before its rows, which holds where they end. */
  private final int[] header;

  /** For each {@link Model#row}, where it was last written, and with what reward. */
  private final int[] written;

  private final double[] paid;
  private double lowestReward;

  ShapeRows(Model model) {
    this.model = model;
    header = new int[model.states()];
    written = new int[model.rows()];
    paid = new double[model.rows()];
    slot = new int[place()];
    weight = new double[slot.length];
    for (int s = 0; s < header.length; s++) {
      if (slot[header[s]] == 0) {
        write(s);
      }
    }
  }

  /** Tells whether there is memory for the rows, even if no two states share theirs. */
  static boolean fit(Model model) {
    long entries = model.totalOutcomes() + 2L * model.pairs() + 4L * model.states();
    return entries < Integer.MAX_VALUE
        && 4 * BYTES_PER_ENTRY * entries < Runtime.getRuntime().maxMemory();
  }

  /** Returns the lowest of all states' best rewards, or 0 if that is lower. */
  double lowestReward() {
    return lowestReward;
  }

  /** Returns the number of entries in a state's longest row. */
  int longest(int s) {
    return (int) weight[header[s]];
  }

  int first(int s) {
    return header[s] + 1;
  }

  /** Returns the row with the highest q, or {@link #NONE} if none exceeds a value. */
  int best(double[] values, int s, double toBeat) {
    // The compiler would load fields again for each row.
    int[] slots = slot;
    double[] w = weight;
    Model m = model;
    int best = NONE;
    double highest = toBeat;
    int j = header[s];
    int end = slots[j++];
    do {
      int row = j;
      int stop = slots[j];
      double q = w[j] + w[j + 2] * at(m, values, s, slots[j + 2]);
      q += w[j + 1] * at(m, values, s, slots[j + 1]);
      j += 3;
      // Unrolled by hand: entering a loop costs more than two terms.
      if (j != stop) {
        q += w[j + 1] * at(m, values, s, slots[j + 1]) + w[j] * at(m, values, s, slots[j]);
        for (j += 2; j != stop; j += 2) {
          q += w[j + 1] * at(m, values, s, slots[j + 1]) + w[j] * at(m, values, s, slots[j]);
        }
      }
      if (q > highest) {
        highest = q;
        best = row;
      }
    } while (j != end);
    return best;
  }

  private static double at(Model model, double[] values, int s, int slot) {
    return values[model.successor(s, slot) + 1];
  }

  /** Gives a header to each shape and slot for staying put, and returns the number of entries. */
  private int place() {
    int[] firstKey = new int[model.shapes()];
    int[] known = new int[64];
    int keys = 1;
    int entries = 1;
    for (int s = 0; s < header.length; s++) {
      int shape = model.shape(s);
      if (firstKey[shape] == 0) {
        firstKey[shape] = keys;
        keys += model.successors(s) + 1;
        known = keys <= known.length ? known : Arrays.copyOf(known, 2 * keys);
      }
      int key = firstKey[shape] + Structure.slot(model, s, s) + 1;
      if (known[key] == 0) {
        known[key] = entries;
        entries += 1 + Math.max(SHORTEST, 2 * model.actions(s) + model.outcomes(s));
      }
      header[s] = known[key];
    }
    return entries;
  }

  private void write(int s) {
    int own = Structure.slot(model, s, s);
    int end = header[s] + 1;
    int longest = SHORTEST;
    double bestReward = Double.NEGATIVE_INFINITY;
    if (model.terminal(s)) {
      slot[end] = end + SHORTEST; // one row of zeros
      end += SHORTEST;
      bestReward = 0;
    }
    for (int a = 0, actions = model.actions(s); a < actions; a++) {
      int row = model.row(s, a);
      double reward = model.expectedReward(s, a);
      boolean repeated = written[row] > header[s];
      if (!repeated || reward > paid[row]) {
        written[row] = repeated ? written[row] : end;
        paid[row] = reward;
        int stop = write(s, a, own, written[row]);
        longest = Math.max(longest, stop - written[row]);
        end = Math.max(end, stop);
        bestReward = reward > bestReward ? reward : bestReward;
      }
    }
    slot[header[s]] = end;
    weight[header[s]] = longest;
    lowestReward = bestReward < lowestReward ? bestReward : lowestReward;
  }

  /** Writes one action's row, and returns where it ends. */
  private int write(int s, int a, int own, int row) {
    double gamma = model.gamma();
    double leaving = 1 - gamma;
    int outcomes = model.outcomes(s, a);
    int j = row + 1;
    int o = 0;
    do {
      int place = model.slot(s, a, o);
      double chance = gamma * model.probability(s, a, o);
      if (place != own) {
        slot[j] = place;
        weight[j++] = chance;
        leaving += chance;
      }
    } while (++o != outcomes);
    weight[row] = model.expectedReward(s, a);
    if (leaving == 0) {
      weight[row] = Double.NEGATIVE_INFINITY; // in a reduced model, staying put always loses
    } else if (j - row <= outcomes) {
      for (int k = row; k < j; k++) {
        weight[k] /= leaving;
      }
    }
    slot[row] = row + 1 + Math.max(2, (j - row) & ~1);
    return slot[row];
  }
}
