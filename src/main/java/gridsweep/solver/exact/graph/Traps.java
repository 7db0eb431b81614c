package gridsweep.solver.exact.graph;

import gridsweep.solver.Model;
import java.util.BitSet;

/**
 * Rules out loops by a few passes over the states, in each direction by turns. In most models that
 * settles the question, and spares building an {@link ActionGraph}.
 */
public final class Traps {
  private static final int PASSES = 6;

  private Traps() {}

  /** Returns some states, among which are all those from which a policy can surely never end. */
  public static BitSet mayStayForEver(Model model) {
    // Each state's first action that is not yet known to risk the end.
    int[] witness = new int[model.states()];
    boolean[] mayEnd = new boolean[model.states()];
    boolean descending = Structure.leadsUpwards(model);
    int left = model.nonTerminalStates();
    for (int pass = 0, idle = 0; pass < PASSES && idle < 1 && left > 0; pass++) {
      int before = left;
      for (int i = 0; i < witness.length; i++) {
        int s = descending ? witness.length - 1 - i : i;
        if (!mayEnd[s] && !model.terminal(s)) {
          witness[s] =
              allEnding(model, s, mayEnd)
                  ? model.actions(s)
                  : firstSafe(model, s, witness[s], mayEnd);
          mayEnd[s] = witness[s] == model.actions(s);
          left -= mayEnd[s] ? 1 : 0;
        }
      }
      idle += left == before ? 1 : 0;
      descending = !descending;
    }
    BitSet lasting = new BitSet();
    for (int s = 0; left > 0 && s < witness.length; s++) {
      lasting.set(s, !mayEnd[s] && !model.terminal(s));
    }
    return lasting;
  }

  /** Tells whether every state is seen to have a path to the end. Then some policy surely ends. */
  public static boolean allMayEnd(Model model) {
    boolean[] mayEnd = new boolean[model.states()];
    boolean descending = Structure.leadsUpwards(model);
    int left = model.nonTerminalStates();
    // The passes go on for as long as they cost little beside a search.
    for (long looks = 0, before = -1; left > 0 && left != before; descending = !descending) {
      if (looks > (long) PASSES * mayEnd.length) {
        return false;
      }
      before = left;
      looks += left + mayEnd.length / 16;
      for (int i = 0; i < mayEnd.length; i++) {
        int s = descending ? mayEnd.length - 1 - i : i;
        for (int slot = 0; !mayEnd[s] && slot < model.successors(s); slot++) {
          mayEnd[s] = ending(model, model.successor(s, slot), mayEnd);
          left -= mayEnd[s] ? 1 : 0;
        }
      }
    }
    return left == 0;
  }

  private static boolean allEnding(Model model, int s, boolean[] mayEnd) {
    int slot = model.successors(s) - 1;
    while (slot >= 0 && ending(model, model.successor(s, slot), mayEnd)) {
      slot--;
    }
    return slot < 0;
  }

  private static int firstSafe(Model model, int s, int from, boolean[] mayEnd) {
    int actions = model.actions(s);
    for (int a = from; a < actions; a++) {
      if (!risksEnd(model, s, a, mayEnd)) {
        return a;
      }
    }
    return actions;
  }

  private static boolean risksEnd(Model model, int s, int a, boolean[] mayEnd) {
    int o = 0;
    do {
      if (ending(model, model.next(s, a, o), mayEnd)) {
        return true;
      }
    } while (++o < model.outcomes(s, a));
    return false;
  }

  private static boolean ending(Model model, int next, boolean[] mayEnd) {
    return next == Model.END || mayEnd[next] || model.terminal(next);
  }
}
