package gridsweep.solver.dp;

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
final class Submodel {
  /** The origin of an added action that ends the episode and pays nothing. */
  static final int STOP = -1;

  final Model model;
  private final int[] originState;
  private final int[] originAction;

  /**
   * Builds the model.
   *
   * @param host the state that takes over a state's actions and arrivals, often itself
   * @param mayStop the hosts that get a {@link #STOP} action
   * @param pay what each reward becomes
   */
  Submodel(
      Model whole,
      ActionGraph.Filter keep,
      IntUnaryOperator host,
      IntPredicate mayStop,
      DoubleUnaryOperator pay) {
    int states = whole.states();
    int[] firstGuest = new int[states];
    int[] nextGuest = new int[states];
    Arrays.fill(firstGuest, -1);
    for (int s = states - 1; s >= 0; s--) {
      nextGuest[s] = firstGuest[host.applyAsInt(s)];
      firstGuest[host.applyAsInt(s)] = s;
    }
    originState = new int[whole.pairs() + states];
    originAction = new int[originState.length];
    ModelBuilder builder = new ModelBuilder(states);
    int pair = 0;
    for (int h = 0; h < states; h++) {
      builder.state();
      for (int s = firstGuest[h]; s >= 0; s = nextGuest[s]) {
        for (int a = 0; a < whole.actions(s); a++) {
          if (keep.accepts(s, a)) {
            builder.action("");
            for (int o = 0; o < whole.outcomes(s, a); o++) {
              int next = whole.next(s, a, o);
              builder.outcome(
                  next == Model.END ? next : host.applyAsInt(next),
                  whole.probability(s, a, o),
                  pay.applyAsDouble(whole.reward(s, a, o)));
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
    model = builder.build(whole.gamma(), whole.names());
  }

  int originState(int state, int action) {
    return originState[model.pair(state, action)];
  }

  int originAction(int state, int action) {
    return originAction[model.pair(state, action)];
  }
}
