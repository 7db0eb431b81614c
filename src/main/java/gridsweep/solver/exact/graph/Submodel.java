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
    int pair = 0;
    for (int h = 0; h < states; h++) {
      builder.state();
      for (int s = firstMember[h]; s >= 0; s = nextMember[s]) {
        for (int a = 0; a < original.actions(s); a++) {
          if (keep.accepts(s, a)) {
            builder.action("");
            for (int o = 0; o < original.outcomes(s, a); o++) {
              int next = original.next(s, a, o);
              builder.outcome(
                  next == Model.END ? next : representative.applyAsInt(next),
                  original.probability(s, a, o),
                  reward.applyAsDouble(original.reward(s, a, o)));
            }
            originState[pair] = s;
            originAction[pair++] = a;
          }
        }
      }
      if (mayStop.test(h)) {
        builder.action("").outcome(Model.END, 1, 0);
        originState[pair] = h;
        originAction[pair++] = STOP;
      }
    }
    model = builder.build(original.gamma(), original.names());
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
