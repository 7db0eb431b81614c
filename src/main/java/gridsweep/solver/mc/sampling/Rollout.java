package gridsweep.solver.mc.sampling;

import gridsweep.solver.mc.Behaviour;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;

/** A simulator and a fixed policy together. */
@FunctionalInterface
public interface Rollout {
  /** Adds at least one and at most {@code moves} moves to an episode that has not ended. */
  void play(Episode episode, int moves, Dice dice);

  /** Returns the rollout that asks the behaviour and then the simulator at each move. */
  static Rollout of(Simulator simulator, Behaviour behaviour) {
    return (episode, moves, dice) -> {
      for (int i = 0; i < moves && !episode.ended(); i++) {
        episode.play(simulator, behaviour.choose(episode.current(), dice), dice);
      }
    };
  }

  /** Returns about how much memory its tables take. */
  default long bytes() {
    return 0;
  }
}
