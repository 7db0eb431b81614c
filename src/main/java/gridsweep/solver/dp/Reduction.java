package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Turns a model at γ = 1 into one with the same values on which every method works: some policy
 * surely ends, and a policy that may not end loses without bound.
 *
 * <p>Each maximal set of states that can be roamed for free becomes one state, which may also stop.
 * Loops that gain or break even are refused. Then the states that cannot make an end certain go,
 * and the actions that lead to them.
 */
final class Reduction {
  private final Model whole;
  private final BitSet lost = new BitSet();
  private @Nullable Collapse collapse;
  private @Nullable Submodel pruned;
  private Model model;

  private record Collapse(ActionGraph freeLoops, IntUnaryOperator host, Submodel result) {}

  Reduction(Model whole, Effort effort) {
    this.whole = whole;
    model = whole;
    if (whole.gamma() < 1) {
      return;
    }
    collapseFreeLoops();
    EndlessReward.find(model, effort).ifPresent(this::refuse);
    dropEndlessLoss();
  }

  Model model() {
    return model;
  }

  /** Returns the states whose value is −∞. */
  BitSet lost() {
    return lost;
  }

  /** Returns the whole model's values, given the reduced one's. */
  double[] values(double[] reduced) {
    if (collapse == null && pruned == null) {
      return reduced;
    }
    double[] values = new double[reduced.length];
    for (int s = 0; s < values.length; s++) {
      values[s] = lost.get(s) ? Double.NEGATIVE_INFINITY : reduced[host(s)];
    }
    return values;
  }

  /** Returns a policy of the whole model that earns what a policy of the reduced one does. */
  int[] actions(int[] reduced) {
    int[] actions = new int[reduced.length];
    BitSet leaving = new BitSet();
    for (int s = 0; s < actions.length; s++) {
      actions[s] = whole.terminal(s) ? -1 : freeAction(s);
    }
    for (int s = 0; s < actions.length; s++) {
      if (!model.terminal(s)) {
        int a = pruned == null ? reduced[s] : pruned.originAction(s, reduced[s]);
        int state = collapse == null ? s : collapse.result.originState(s, a);
        int action = collapse == null ? a : collapse.result.originAction(s, a);
        if (action != Submodel.STOP) {
          actions[state] = action;
          leaving.set(state);
        }
      }
    }
    if (collapse != null) {
      collapse.freeLoops.steer(s -> s != Model.END && leaving.get(s), actions);
    }
    return actions;
  }

  private void collapseFreeLoops() {
    if (!Rewards.anyAction(whole, (s, a) -> Rewards.free(whole, s, a))) {
      return;
    }
    ActionGraph loops = new ActionGraph(whole, (s, a) -> Rewards.free(whole, s, a));
    int[] host = loops.keepLoops();
    if (!loops.isEmpty()) {
      Submodel result =
          new Submodel(
              whole,
              (s, a) -> !loops.keeps(s, a),
              s -> host[s],
              s -> host[s] == s && loops.keepsAny(s),
              reward -> reward);
      collapse = new Collapse(loops, s -> host[s], result);
      model = result.model;
    }
  }

  private void refuse(EndlessReward.Loop loop) {
    int state =
        collapse == null ? loop.state() : collapse.result.originState(loop.state(), loop.action());
    throw loop.refusal(whole, state);
  }

  private void dropEndlessLoss() {
    ActionGraph safe = new ActionGraph(model, (s, a) -> true);
    if (safe.keepSureEnds()) {
      for (int s = 0; s < whole.states(); s++) {
        lost.set(s, !whole.terminal(s) && !safe.keepsAny(host(s)));
      }
      pruned = new Submodel(model, safe::keeps, s -> s, s -> false, reward -> reward);
      model = pruned.model;
    }
  }

  private int host(int state) {
    return collapse == null ? state : collapse.host.applyAsInt(state);
  }

  /** Returns an action that stays on a free loop, or the first action if there is none. */
  private int freeAction(int state) {
    for (int a = 0; collapse != null && a < whole.actions(state); a++) {
      if (collapse.freeLoops.keeps(state, a)) {
        return a;
      }
    }
    return 0;
  }
}
