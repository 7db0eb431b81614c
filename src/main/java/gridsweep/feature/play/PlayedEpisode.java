package gridsweep.feature.play;

import gridsweep.solver.mc.sampling.Episode;

/**
 * An episode of the player's that is over.
 *
 * @param earned its discounted return
 */
public record PlayedEpisode(Episode episode, EpisodeEnd outcome, double earned) {}
