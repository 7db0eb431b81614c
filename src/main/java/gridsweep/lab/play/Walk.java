package gridsweep.lab.play;

import gridsweep.solver.mc.Episode;

/**
 * An episode of the player's that is over.
 *
 * @param earned its discounted return
 * @param assisted how many of its moves the autopilot made
 */
public record Walk(Episode episode, Outcome outcome, double earned, int assisted) {
  public int moves() {
    return episode.length();
  }
}
