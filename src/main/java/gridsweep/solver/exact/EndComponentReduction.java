package gridsweep.solver.exact;

import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.ActionGraph;
import gridsweep.solver.exact.graph.Rewards;
import gridsweep.solver.exact.graph.Structure;
import gridsweep.solver.exact.graph.Submodel;
import gridsweep.solver.exact.graph.TopologicalOrder;
import gridsweep.solver.exact.graph.Traps;
import gridsweep.solver.exact.iteration.WorkMeter;
import gridsweep.solver.exact.proof.Potential;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a model at γ = 1 into one with the same values on which every method works: some policy
 * surely ends, and a policy that may not end loses without bound.
 *
 * <p>An <em>end component</em> is a set of states in which a policy can stay for ever. Each maximal
 * one whose actions all pay 0 becomes one state, which may also stop. A loop whose mean reward is
 * at least 0 is refused. Then the states from which no policy surely ends are removed, with the
 * actions that lead to them.
 */
public final class EndComponentReduction {
  /** A share of the largest reward that no rounding can explain. */
  private static final double CLEAR_COST = 1e-6;

  private final Model original;
  private final BitSet minusInfinity = new BitSet();
  private @Nullable Collapse collapse;
  private @Nullable Submodel pruned;
  private @Nullable Potential potential;
  private @Nullable TopologicalOrder acyclic;
  private Model model;

  /** The actions of the free loops, and their graph unless each loop is a single state. */
  private record Collapse(
      ActionGraph.Filter stays,
      @Nullable ActionGraph paths,
      IntUnaryOperator representative,
      Submodel result) {}

  public EndComponentReduction(Model original, WorkMeter meter) {
    this.original = original;
    model = original;
    if (original.gamma() < 1) {
      return;
    }
    // Where every step clearly costs something, every loop loses.
    if (original.leastCost() <= CLEAR_COST * original.largestReward()) {
      acyclic = TopologicalOrder.ifAcyclic(original).orElse(null);
      BitSet lasting = acyclic == null ? Traps.mayStayForEver(original) : new BitSet();
      if (lasting.isEmpty()) {
        return;
      }
      collapseFreeLoops(lasting);
      if (collapse != null && Traps.mayStayForEver(model).isEmpty()) {
        return;
      }
      if (EndlessRewardSearch.gainsWithoutRisk(model)) {
        potential = Potential.find(model, meter).orElse(null);
        if (potential == null) {
          EndlessRewardSearch.find(model, meter).ifPresent(this::refuse);
        }
      }
    }
    dropEndlessLoss();
  }

  public Model model() {
    return model;
  }

  /** Returns the order that showed the model to have no cycles, if one did. */
  @Nullable TopologicalOrder acyclic() {
    return acyclic;
  }

  /** Returns a potential of the reduced model, if one showed that every loop loses. */
  @Nullable Potential potential() {
    return potential;
  }

  /** Returns the states whose value is −∞. */
  BitSet minusInfinity() {
    return minusInfinity;
  }

  /** Returns the original model's values, given the reduced one's. */
  public double[] values(double[] reduced) {
    return values(reduced, Double.NEGATIVE_INFINITY);
  }

  /** Returns a table of the original model, with a given entry for the states that were removed. */
  double[] values(double[] reduced, double removed) {
    if (collapse == null && pruned == null) {
      return reduced;
    }
    double[] values = new double[reduced.length];
    for (int s = 0; s < values.length; s++) {
      values[s] = minusInfinity.get(s) ? removed : reduced[representative(s)];
    }
    return values;
  }

  /** Returns a policy of the original model that earns what a policy of the reduced one does. */
  public int[] actions(int[] reduced) {
    int[] actions = new int[reduced.length];
    BitSet leaving = new BitSet();
    for (int s = 0; s < actions.length; s++) {
      int free = collapse == null ? 0 : firstAction(s, collapse.stays);
      actions[s] = original.terminal(s) ? -1 : Math.max(0, free);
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
    if (collapse != null && collapse.paths != null) {
      collapse.paths.pathsTo(s -> s != Model.END && leaving.get(s)).follow(actions);
    }
    return actions;
  }

  private void collapseFreeLoops(BitSet lasting) {
    if (!Rewards.anyAction(original, (s, a) -> Rewards.free(original, s, a))) {
      return;
    }
    ActionGraph.Filter free = (s, a) -> lasting.get(s) && Rewards.free(original, s, a);
    if (Traps.onlyByWaiting(original)) {
      collapse((s, a) -> Structure.waits(original, s, a) && free.accepts(s, a), s -> s, null);
    } else {
      ActionGraph loops = new ActionGraph(original, free);
      int[] representative = loops.keepEndComponents();
      collapse(loops::keeps, s -> representative[s], loops);
    }
  }

  private void collapse(
      ActionGraph.Filter stays, IntUnaryOperator representative, @Nullable ActionGraph paths) {
    IntPredicate mayStop = s -> representative.applyAsInt(s) == s && firstAction(s, stays) >= 0;
    if (IntStream.range(0, original.states()).anyMatch(mayStop)) {
      Submodel result =
          new Submodel(original, (s, a) -> !stays.accepts(s, a), representative, mayStop, r -> r);
      collapse = new Collapse(stays, paths, representative, result);
      model = result.model();
    }
  }

  private void refuse(EndlessRewardSearch.Loop loop) {
    int state =
        collapse == null ? loop.state() : collapse.result.originState(loop.state(), loop.action());
    throw loop.refusal(original, state);
  }

  private void dropEndlessLoss() {
    if (Traps.allMayEnd(model)) {
      return;
    }
    ActionGraph safe = new ActionGraph(model, (s, a) -> true);
    if (safe.keepSureEnds()) {
      for (int s = 0; s < original.states(); s++) {
        minusInfinity.set(s, !original.terminal(s) && !safe.keepsAny(representative(s)));
      }
      pruned = new Submodel(model, safe::keeps, s -> s, s -> false, reward -> reward);
      model = pruned.model();
    }
  }

  private int representative(int state) {
    return collapse == null ? state : collapse.representative.applyAsInt(state);
  }

  /** Returns a state's first action that passes a test, or -1. */
  private int firstAction(int state, ActionGraph.Filter test) {
    for (int a = 0; a < original.actions(state); a++) {
      if (test.accepts(state, a)) {
        return a;
      }
    }
    return -1;
  }
}
