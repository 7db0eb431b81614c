package gridsweep.solver.mc.sampling;

import gridsweep.solver.Model;
import gridsweep.solver.mc.Transition;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The outcomes of each {@link Model#shape}'s actions, in four places each. A draw then needs no
 * loop and no branch on chance, which the processor would often mispredict.
 */
final class OutcomeTable {
  private static final int WIDTH = 4;
  private static final int MOST_ACTIONS = 1 << 16;

  private final Model model;
  private final int[] firstPlace;
  private final double[] upTo;
  private final int[] slot;
  private final double[] reward;

  private OutcomeTable(Model model, int[] examples, int actions) {
    this.model = model;
    firstPlace = new int[examples.length + 1];
    upTo = new double[WIDTH * actions];
    slot = new int[upTo.length];
    reward = new double[upTo.length];
    Arrays.fill(upTo, Double.POSITIVE_INFINITY);
    for (int shape = 0; shape < examples.length; shape++) {
      int at = firstPlace[shape];
      for (int a = 0; examples[shape] >= 0 && a < model.actions(examples[shape]); a++) {
        addAction(examples[shape], a, at);
        at += WIDTH;
      }
      firstPlace[shape + 1] = at;
    }
  }

  /** Returns null if an action has more than four outcomes, or the table would be large. */
  static @Nullable OutcomeTable of(Model model) {
    if (model.mostOutcomes() > WIDTH || model.randomRewards().isPresent()) {
      return null;
    }
    int[] examples = new int[model.shapes()];
    Arrays.fill(examples, -1);
    for (int s = 0; s < model.states(); s++) {
      examples[model.shape(s)] = s;
    }
    int actions = Arrays.stream(examples).filter(s -> s >= 0).map(model::actions).sum();
    return actions <= MOST_ACTIONS ? new OutcomeTable(model, examples, actions) : null;
  }

  private void addAction(int s, int a, int first) {
    double sum = 0;
    for (int o = 0; o < model.outcomes(s, a); o++) {
      slot[first + o] = model.slot(s, a, o);
      reward[first + o] = model.reward(s, a, o);
      sum += model.probability(s, a, o);
      if (o + 1 < model.outcomes(s, a)) {
        upTo[first + o] = sum;
      }
    }
  }

  /** Returns the outcome that a uniform number from 0 to 1 picks. */
  Transition draw(int state, int action, double roll) {
    int at = firstPlace[model.shape(state)] + WIDTH * action;
    at += passes(roll, upTo[at]) + passes(roll, upTo[at + 1]) + passes(roll, upTo[at + 2]);
    return new Transition(model.successor(state, slot[at]), reward[at]);
  }

  /** Returns 1 if the roll is at least the threshold and otherwise 0, from the sign bit. */
  private static int passes(double roll, double threshold) {
    return (int) (~Double.doubleToRawLongBits(roll - threshold) >>> 63);
  }
}
