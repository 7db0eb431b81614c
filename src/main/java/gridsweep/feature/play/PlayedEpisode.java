package gridsweep.feature.play;

import gridsweep.solver.mc.sampling.Episode;

/**
 * An episode of the player's that is over.
 *
 * @param earned its discounted return
 * @param assisted how many of its moves the autopilot made
 */
public record PlayedEpisode(Episode episode, EpisodeEnd outcome, double earned, int assisted) {
  public int moves() {
    return episode.length();
  }
}
