package gridsweep.solver.mc;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;

/** A policy given as a way to draw actions. Like a {@link Simulator}, it keeps no state. */
@FunctionalInterface
public interface Behaviour {
  /** Draws the action to take in a state that has some. */
  int choose(int state, Dice dice);

  /** Returns the behaviour that takes every action equally often. */
  static Behaviour random(Simulator simulator) {
    return (state, dice) -> dice.nextInt(simulator.actions(state));
  }

  /** Returns the behaviour that follows a model's policy. */
  static Behaviour of(Model model, Policy policy) {
    policy.requireFits(model);
    return (state, dice) -> {
      double left = dice.nextDouble();
      int chosen = 0;
      for (int action = 0; action < model.actions(state) && left >= 0; action++) {
        double probability = policy.probability(state, action);
        if (probability > 0) {
          chosen = action;
          left -= probability;
        }
      }
      return chosen;
    };
  }
}
