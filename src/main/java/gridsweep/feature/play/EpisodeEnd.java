package gridsweep.feature.play;

import gridsweep.command.Numbers;
import gridsweep.lab.episode.Move;
import gridsweep.lab.episode.Trail;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.world.World;
import gridsweep.world.board.Terrain;

/** How an episode stopped. */
public enum EpisodeEnd {
  GOAL("reached the goal"),
  HOLE("fell into a hole"),
  /** Any other end of the task. */
  ENDED("ended"),
  /** Stopped by the player or by a time limit, with the task still going on. */
  CUT("was cut");

  private final String phrase;

  EpisodeEnd(String phrase) {
    this.phrase = phrase;
  }

  static EpisodeEnd of(World world, Episode episode) {
    if (!episode.ended()) {
      return CUT;
    }
    int last = Trail.position(episode, episode.length());
    if (world.isGoal(last)) {
      return GOAL;
    }
    return Move.terrain(world.board(), last) == Terrain.HOLE ? HOLE : ENDED;
  }

  /** Returns {@code Episode 3 reached the goal on move 12: return 0.895.} */
  static String tell(World world, Episode episode, long number) {
    return "Episode "
        + Numbers.count(number)
        + " "
        + of(world, episode).phrase
        + " on move "
        + Numbers.count(episode.length())
        + ": return "
        + Numbers.brief(episode.returns(world.model().gamma())[0])
        + ".";
  }

  /** Returns {@code reached the goal}. */
  public String phrase() {
    return phrase;
  }
}
