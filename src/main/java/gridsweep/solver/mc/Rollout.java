package gridsweep.solver.mc;

/** A simulator and a fixed policy together. */
@FunctionalInterface
interface Rollout {
  /** Adds at least one and at most {@code moves} moves to an episode that has not ended. */
  void play(Episode episode, int moves, Dice dice);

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
