package gridsweep.solver.mc.sampling;

import gridsweep.solver.Model;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Transition;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The outcomes of a small model whose actions have up to four each. A draw needs no loop and no
 * branch on chance, which the processor would often mispredict.
 */
final class OutcomeTable {
  private static final int WIDTH = 4;
  private static final int MOST_WORDS = 1 << 21;

  /** A row holds the three thresholds between an action's outcomes, and then their rewards. */
  private static final int REWARDS = WIDTH - 1;

  private static final int ROW = REWARDS + WIDTH;

  /** A row for each action of each {@link Model#shape}. */
  private final long[] rows;

  /** For each state, where its rows begin, and then the next states of each action. */
  private final int[] states;

  private final int stride;
  private final boolean certain;

  private OutcomeTable(Model model, int mostActions) {
    certain = model.mostOutcomes() == 1;
    int width = certain ? 1 : WIDTH;
    stride = 1 + width * mostActions;
    rows = new long[ROW * mostActions * model.shapes()];
    states = new int[stride * model.states()];
    boolean[] filled = new boolean[model.shapes()];
    for (int s = 0; s < model.states(); s++) {
      states[stride * s] = ROW * mostActions * model.shape(s);
      for (int a = 0; a < model.actions(s); a++) {
        if (!filled[model.shape(s)]) {
          fillRow(model, s, a, states[stride * s] + ROW * a);
        }
        for (int o = 0; o < model.outcomes(s, a); o++) {
          states[stride * s + 1 + width * a + o] = model.next(s, a, o);
        }
      }
      filled[model.shape(s)] = true;
    }
  }

  /** Returns null if an action has more than four outcomes, or the table would be large. */
  static @Nullable OutcomeTable of(Model model) {
    long actions = 0;
    for (int s = 0; s < model.states(); s++) {
      actions = Math.max(actions, model.actions(s));
    }
    long words = actions * ((long) WIDTH * model.states() + 2L * ROW * model.shapes());
    return model.mostOutcomes() > WIDTH || model.randomRewards().isPresent() || words > MOST_WORDS
        ? null
        : new OutcomeTable(model, (int) actions);
  }

  private void fillRow(Model model, int s, int a, int row) {
    Arrays.fill(rows, row, row + REWARDS, Long.MAX_VALUE);
    double sum = 0;
    for (int o = 0; o < model.outcomes(s, a); o++) {
      rows[row + REWARDS + o] = Double.doubleToRawLongBits(model.reward(s, a, o));
      sum += model.probability(s, a, o);
      if (o + 1 < model.outcomes(s, a)) {
        rows[row + o] = (long) Math.ceil(sum * 0x1p53) - 1;
      }
    }
  }

  /** Draws an action's outcome: the first whose threshold a roll of 53 bits does not pass. */
  Transition draw(int state, int action, Dice dice) {
    int at = stride * state;
    int row = states[at] + ROW * action;
    long roll = dice.nextLong() >>> 11;
    int place = action;
    if (!certain) {
      int outcome = passes(roll, row + 2) + passes(roll, row) + passes(roll, row + 1);
      place = WIDTH * action + outcome;
      row += outcome;
    }
    return new Transition(states[at + 1 + place], Double.longBitsToDouble(rows[row + REWARDS]));
  }

  /** Returns 1 if the roll is above a threshold and otherwise 0, from the sign bit. */
  private int passes(long roll, int threshold) {
    return (int) ((rows[threshold] - roll) >>> 63);
  }
}
