package gridsweep.solver.mc;

import gridsweep.solver.Model;
import java.util.Arrays;

/** Draws straight from a model's outcomes, so that a world of any size needs no second table. */
final class ModelSimulator implements Simulator {
  private final Model model;
  private final double[] startsUpTo;
  private final Bounds bounds;

  ModelSimulator(Model model) {
    this.model = model;
    startsUpTo = new double[model.starts()];
    Arrays.setAll(startsUpTo, model::startProbability);
    for (int i = 1; i < startsUpTo.length; i++) {
      startsUpTo[i] += startsUpTo[i - 1];
    }
    bounds = boundsOf(model);
  }

  /** A return is a weighted mean of last rewards and of other rewards repeated for ever. */
  private static Bounds boundsOf(Model model) {
    double leastLast = 0;
    double mostLast = 0;
    double leastOther = 0;
    double mostOther = 0;
    for (int s = 0; s < model.states(); s++) {
      for (int a = 0; a < model.actions(s); a++) {
        for (int o = model.outcomes(s, a) - 1; o >= 0; o--) {
          double reward = model.reward(s, a, o);
          int next = model.next(s, a, o);
          if (next == Model.END || model.terminal(next)) {
            leastLast = Math.min(leastLast, reward);
            mostLast = Math.max(mostLast, reward);
          } else {
            leastOther = Math.min(leastOther, reward);
            mostOther = Math.max(mostOther, reward);
          }
        }
      }
    }
    return new Bounds(
        Math.min(leastLast, forEver(leastOther, model.gamma())),
        Math.max(mostLast, forEver(mostOther, model.gamma())),
        Math.max(mostLast, mostOther) - Math.min(leastLast, leastOther));
  }

  private static double forEver(double reward, double gamma) {
    return reward == 0 ? 0 : reward / (1 - gamma);
  }

  @Override
  public int states() {
    return model.states();
  }

  @Override
  public int actions(int state) {
    return model.actions(state);
  }

  @Override
  public double gamma() {
    return model.gamma();
  }

  @Override
  public int start(Dice dice) {
    if (startsUpTo.length == 0) {
      return Model.END;
    }
    int found = Arrays.binarySearch(startsUpTo, dice.nextDouble());
    return model.start(Math.min(found < 0 ? -found - 1 : found + 1, startsUpTo.length - 1));
  }

  @Override
  public Transition step(int state, int action, Dice dice) {
    int last = model.outcomes(state, action) - 1;
    int outcome = 0;
    for (double left = dice.nextDouble(); outcome < last; outcome++) {
      left -= model.probability(state, action, outcome);
      if (left < 0) {
        break;
      }
    }
    return new Transition(model.next(state, action, outcome), model.reward(state, action, outcome));
  }

  @Override
  public Bounds bounds() {
    return bounds;
  }
}
