package gridsweep.solver.mc;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.util.Arrays;

/**
 * A model under a fixed policy, as a table in which one roll picks both action and outcome.
 *
 * <p>A state's row lists rising integer thresholds in groups of four. Counting the thresholds below
 * the roll takes no branch, and a branch on a random number is what makes sampling slow.
 */
final class Chain implements Walker {
  private static final int GROUP = 4;
  private static final int WIDEST_ROW = 64;
  private static final int MOST_ENTRIES = 1 << 20;
  private static final int NO_ROW = -1;

  private final int[] rowOfState;
  private final long[] thresholds;
  private final int[] nextRows;
  private final int[] nextStates;
  private final int[] actions;
  private final double[] rewards;

  /** Returns a chain, unless its table would cost more than it saves. */
  static Walker walker(Model model, Policy policy, Simulator simulator) {
    int[] rowOfState = new int[model.states()];
    int entries = 0;
    for (int s = 0; s < model.states(); s++) {
      int width = 0;
      for (int a = 0; a < model.actions(s); a++) {
        width += policy.probability(s, a) > 0 ? model.outcomes(s, a) : 0;
      }
      rowOfState[s] = width == 0 ? NO_ROW : entries;
      entries += (width + GROUP - 1) / GROUP * GROUP;
      if (width > WIDEST_ROW || entries > MOST_ENTRIES) {
        return Walker.of(simulator, Behaviour.of(model, policy));
      }
    }
    return new Chain(model, policy, rowOfState, entries);
  }

  private Chain(Model model, Policy policy, int[] rowOfState, int entries) {
    this.rowOfState = rowOfState;
    thresholds = new long[entries];
    nextRows = new int[entries];
    nextStates = new int[entries];
    actions = new int[entries];
    rewards = new double[entries];
    Arrays.fill(thresholds, Long.MAX_VALUE);
    for (int s = 0; s < model.states(); s++) {
      fillRow(model, policy, s);
    }
  }

  private void fillRow(Model model, Policy policy, int s) {
    int entry = rowOfState[s];
    double before = 0;
    for (int a = 0; a < model.actions(s); a++) {
      double share = policy.probability(s, a);
      for (int o = 0; share > 0 && o < model.outcomes(s, a); o++, entry++) {
        // An entry closes the one before it, so the last stays open whatever the rounding.
        if (entry > rowOfState[s]) {
          thresholds[entry - 1] = (long) (before * 0x1p63);
        }
        before += share * model.probability(s, a, o);
        int next = model.next(s, a, o);
        nextStates[entry] = next;
        nextRows[entry] = next == Model.END ? NO_ROW : rowOfState[next];
        actions[entry] = a;
        rewards[entry] = model.reward(s, a, o);
      }
    }
  }

  @Override
  public void walk(Episode episode, int moves, Dice dice) {
    int t = episode.length;
    int stop = t + Math.min(moves, episode.makeRoom());
    int[] statesTaken = episode.states;
    int[] actionsTaken = episode.actions;
    double[] rewardsTaken = episode.rewards;
    long[] limits = thresholds;
    int row = rowOfState[episode.current()];
    do {
      long roll = dice.nextLong() >>> 1;
      while (limits[row + 3] < roll) {
        row += GROUP;
      }
      int entry =
          row
              + (int)
                  (((limits[row] - roll) >>> 63)
                      + ((limits[row + 1] - roll) >>> 63)
                      + ((limits[row + 2] - roll) >>> 63));
      row = nextRows[entry];
      actionsTaken[t] = actions[entry];
      rewardsTaken[t] = rewards[entry];
      statesTaken[++t] = nextStates[entry];
    } while (row != NO_ROW && t < stop);
    episode.length = t;
    episode.ended = row == NO_ROW;
  }
}
