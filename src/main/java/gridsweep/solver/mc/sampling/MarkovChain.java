package gridsweep.solver.mc.sampling;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.mc.Behaviour;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;

/**
 * A model under a fixed policy, as a table in which one random number picks both action and
 * outcome.
 *
 * <p>A state's entries have rising integer thresholds. The number's top bits choose a slot that
 * names the entry and the next state's slots at once, so a move waits for one load and, unless a
 * threshold falls inside the slot, takes no branch that depends on chance.
 */
public final class MarkovChain implements Rollout {
  private static final int MOST_SLOTS = 1 << 20;

  /** More slots would save a few branches, but cost a miss of the cache at every move. */
  private static final int CACHED_SLOTS = 1 << 17;

  private static final int MOST_BITS = 8;
  private static final int FEWEST_BITS = 4;
  private static final int ENDED = -1;

  private final int bits;
  private final int[] entryOfSlot;
  private final int[] slotsAfterSlot;
  private final long[] thresholds;
  private final int[] slotsAfter;
  private final long[] words;
  private final double[] rewards;

  /** Returns a chain, unless its table would cost more than it saves or cannot hold the rewards. */
  public static Rollout rollout(Model model, Policy policy, Simulator simulator) {
    policy.requireFits(model);
    int cached = 31 - Integer.numberOfLeadingZeros(CACHED_SLOTS / model.states());
    int bits = Math.max(FEWEST_BITS, Math.min(MOST_BITS, cached));
    boolean small = model.states() <= MOST_SLOTS >> FEWEST_BITS;
    long entries = 0;
    for (int s = 0; small && s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        entries += policy.probability(s, a) > 0 ? model.outcomes(s, a) : 0;
      }
    }
    return small && entries <= MOST_SLOTS && model.randomRewards().isEmpty()
        ? new MarkovChain(model, policy, bits, (int) entries)
        : Rollout.of(simulator, Behaviour.of(model, policy));
  }

  private MarkovChain(Model model, Policy policy, int bits, int entries) {
    this.bits = bits;
    entryOfSlot = new int[model.states() << bits];
    slotsAfterSlot = new int[entryOfSlot.length];
    thresholds = new long[entries];
    slotsAfter = new int[entries];
    words = new long[entries];
    rewards = new double[entries];
    int first = 0;
    for (int s = 0; s < model.states(); s++) {
      if (!model.terminal(s)) {
        int end = fillEntries(model, policy, s, first);
        fillSlots(s, first);
        first = end;
      }
    }
  }

  private int fillEntries(Model model, Policy policy, int s, int first) {
    int entry = first;
    double upTo = 0;
    for (int a = 0; a < model.actions(s); a++) {
      double share = policy.probability(s, a);
      for (int o = 0; share > 0 && o < model.outcomes(s, a); o++, entry++) {
        int next = model.next(s, a, o);
        upTo += share * model.probability(s, a, o);
        thresholds[entry] = (long) (upTo * 0x1p63);
        slotsAfter[entry] = next == Model.END || model.terminal(next) ? ENDED : next << bits;
        words[entry] = Episode.word(a, next);
        rewards[entry] = model.reward(s, a, o);
      }
    }
    thresholds[entry - 1] = Long.MAX_VALUE; // whatever the rounding
    return entry;
  }

  private void fillSlots(int s, int first) {
    int entry = first;
    for (int slot = 0; slot < 1 << bits; slot++) {
      while (thresholds[entry] < (long) slot << (63 - bits)) {
        entry++;
      }
      entryOfSlot[(s << bits) + slot] = entry;
      slotsAfterSlot[(s << bits) + slot] = slotsAfter[entry];
    }
  }

  @Override
  public void play(Episode episode, int moves, Dice dice) {
    int t = episode.length;
    int stop = t + episode.makeRoom(moves);
    long[] taken = episode.moves;
    int slots = episode.current() << bits;
    do {
      long roll = dice.nextLong() >>> 1;
      int slot = slots + (int) (roll >>> (63 - bits));
      int entry = entryOfSlot[slot];
      slots = slotsAfterSlot[slot];
      while (thresholds[entry] < roll) {
        slots = slotsAfter[++entry];
      }
      taken[2 * t + 1] = Double.doubleToRawLongBits(rewards[entry]);
      taken[2 * t++] = words[entry];
    } while (slots != ENDED && t < stop);
    episode.length = t;
    episode.ended = slots == ENDED;
  }

  @Override
  public long bytes() {
    return 8L * entryOfSlot.length + 28L * thresholds.length;
  }
}
