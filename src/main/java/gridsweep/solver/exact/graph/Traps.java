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
    return mayStayForEver(model, true);
  }

  /** Tells whether every loop is seen to be a single action that {@link Structure#waits}. */
  public static boolean onlyByWaiting(Model model) {
    return mayStayForEver(model, false).isEmpty();
  }

  private static BitSet mayStayForEver(Model model, boolean mayWait) {
    // Each state's first action that is not yet known to risk the end.
    int[] witness = new int[model.states()];
    // For each row, the slot in which it last risked the end, counted from 1. It is tried first.
    int[] risky = new int[model.rows()];
    boolean[] mayEnd = ends(model);
    boolean descending = Structure.leadsUpwards(model);
    int left = model.nonTerminalStates();
    for (int pass = 0, idle = 0; pass < PASSES && idle < 1 && left > 0; pass++) {
      int before = left;
      for (int i = 0; i < witness.length; i++) {
        int s = descending ? witness.length - 1 - i : i;
        if (!mayEnd[s + 1]) {
          witness[s] =
              anySuccessor(model, s, mayEnd, false)
                  ? firstSafe(model, s, witness[s], mayEnd, risky, mayWait)
                  : model.actions(s);
          mayEnd[s + 1] = witness[s] == model.actions(s);
          left -= mayEnd[s + 1] ? 1 : 0;
        }
      }
      idle += left == before ? 1 : 0;
      descending = !descending;
    }
    BitSet lasting = new BitSet();
    for (int s = 0; left > 0 && s < witness.length; s++) {
      lasting.set(s, !mayEnd[s + 1]);
    }
    return lasting;
  }

  /** Tells whether every state is seen to have a path to the end. Then some policy surely ends. */
  public static boolean allMayEnd(Model model) {
    boolean[] mayEnd = ends(model);
    boolean descending = Structure.leadsUpwards(model);
    int left = model.nonTerminalStates();
    // The passes go on for as long as they cost little beside a search.
    for (long looks = 0, before = -1; left > 0 && left != before; descending = !descending) {
      if (looks > (long) PASSES * mayEnd.length) {
        return false;
      }
      before = left;
      looks += left + mayEnd.length / 16;
      for (int i = 0, states = model.states(); i < states; i++) {
        int s = descending ? states - 1 - i : i;
        if (!mayEnd[s + 1] && anySuccessor(model, s, mayEnd, true)) {
          mayEnd[s + 1] = true;
          left--;
        }
      }
    }
    return left == 0;
  }

  /** Marks {@link Model#END} and the terminal states, in a table that begins with the former. */
  private static boolean[] ends(Model model) {
    boolean[] ends = new boolean[model.states() + 1];
    for (int i = 0; i < ends.length; i++) {
      ends[i] = model.ends(i - 1);
    }
    return ends;
  }

  private static boolean anySuccessor(Model model, int s, boolean[] mayEnd, boolean wanted) {
    int slot = model.successors(s);
    do {
      if (mayEnd[model.successor(s, --slot) + 1] == wanted) {
        return true;
      }
    } while (slot != 0);
    return false;
  }

  private static int firstSafe(
      Model model, int s, int from, boolean[] mayEnd, int[] risky, boolean mayWait) {
    int a = firstInDoubt(model, s, from, mayEnd, risky);
    for (; a < model.actions(s); a = firstInDoubt(model, s, a + 1, mayEnd, risky)) {
      if (!mayWait && Structure.waits(model, s, a)) {
        continue;
      }
      int o = 0;
      while (!mayEnd[model.next(s, a, o) + 1]) {
        if (++o == model.outcomes(s, a)) {
          return a;
        }
      }
      risky[model.row(s, a)] = model.slot(s, a, o) + 1;
    }
    return a;
  }

  private static int firstInDoubt(Model model, int s, int from, boolean[] mayEnd, int[] risky) {
    int actions = model.actions(s);
    for (int a = from; a < actions; a++) {
      int slot = risky[model.row(s, a)] - 1;
      if (slot < 0 || !mayEnd[model.successor(s, slot) + 1]) {
        return a;
      }
    }
    return actions;
  }
}
