package gridsweep.solver.exact.graph;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * A model made from some of another's actions. States keep their numbers, and those left with no
 * action become terminal.
 */
public final class Submodel {
  /** The origin of an added action that ends the episode and pays nothing. */
  public static final int STOP = -1;

  private final Model model;
  private final int[] originState;
  private final int[] originAction;

  /**
   * Builds the model.
   *
   * @param representative the state into which a state is merged, often itself
   * @param mayStop the representatives that get a {@link #STOP} action
   * @param reward what each reward becomes
   */
  public Submodel(
      Model original,
      ActionGraph.Filter keep,
      IntUnaryOperator representative,
      IntPredicate mayStop,
      DoubleUnaryOperator reward) {
    int states = original.states();
    int[] firstMember = new int[states];
    int[] nextMember = new int[states];
    Arrays.fill(firstMember, -1);
    for (int s = states - 1; s >= 0; s--) {
      nextMember[s] = firstMember[representative.applyAsInt(s)];
      firstMember[representative.applyAsInt(s)] = s;
    }
    originState = new int[original.pairs() + states];
    originAction = new int[originState.length];
    ModelBuilder builder = new ModelBuilder(states);
    // For each shape, the last state of it that was copied with nothing merged, plus 1.
    int[] copied = new int[original.shapes()];
    int[] firstPair = new int[states + 1];
    for (int h = 0; h < states; h++) {
      int pair = firstPair[h];
      for (int s = firstMember[h]; s >= 0; s = nextMember[s]) {
        for (int a = 0; a < original.actions(s); a++) {
          originState[pair] = s;
          originAction[pair] = a;
          pair += keep.accepts(s, a) ? 1 : 0;
        }
      }
      if (mayStop.test(h)) {
        originState[pair] = h;
        originAction[pair++] = STOP;
      }
      firstPair[h + 1] = pair;
      boolean plain =
          firstMember[h] == h && nextMember[h] < 0 && unmerged(original, h, representative);
      int state = h;
      int earlier = plain ? copied[original.shape(h)] - 1 : -1;
      if (earlier >= 0
          && Structure.slot(original, earlier, Model.END) == Structure.slot(original, h, Model.END)
          && Arrays.equals(
              originAction,
              firstPair[earlier],
              firstPair[earlier + 1],
              originAction,
              firstPair[h],
              pair)) {
        builder.stateLike(
            earlier,
            next ->
                next == Model.END ? next : Structure.counterpart(original, next, earlier, state));
      } else {
        builder.state();
        for (int p = firstPair[h]; p < pair; p++) {
          copy(original, p, representative, reward, builder.action(""));
        }
        copied[original.shape(h)] = plain ? h + 1 : copied[original.shape(h)];
      }
    }
    model = builder.build(original.gamma(), original.names());
  }

  /** Tells whether a state has few successors, none of which is merged into another. */
  private static boolean unmerged(Model model, int s, IntUnaryOperator representative) {
    for (int slot = 0; slot < model.successors(s); slot++) {
      int next = model.successor(s, slot);
      if (next != Model.END && representative.applyAsInt(next) != next) {
        return false;
      }
    }
    return model.successors(s) <= Structure.FEW_SUCCESSORS;
  }

  private void copy(
      Model original,
      int pair,
      IntUnaryOperator representative,
      DoubleUnaryOperator reward,
      ModelBuilder builder) {
    int s = originState[pair];
    int a = originAction[pair];
    if (a == STOP) {
      builder.outcome(Model.END, 1, 0);
    }
    for (int o = 0; a != STOP && o < original.outcomes(s, a); o++) {
      int next = original.next(s, a, o);
      builder.outcome(
          next == Model.END ? next : representative.applyAsInt(next),
          original.probability(s, a, o),
          reward.applyAsDouble(original.reward(s, a, o)));
    }
  }

  /** Returns the model in which states are merged, and only some actions are kept. */
  public static Model merged(
      Model original, ActionGraph.Filter keep, IntUnaryOperator representative) {
    return new Submodel(original, keep, representative, s -> false, r -> r).model;
  }

  public Model model() {
    return model;
  }

  public int originState(int state, int action) {
    return originState[model.pair(state, action)];
  }

  public int originAction(int state, int action) {
    return originAction[model.pair(state, action)];
  }
}
