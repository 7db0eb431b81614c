package gridsweep.lab.episode;

import gridsweep.solver.Model;
import gridsweep.solver.mc.sampling.Episode;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where the agent of an episode has been. */
public final class Trail {
  /** A longer trail would cover the board, and cost more than a frame. */
  private static final int LONGEST = 200;

  private Trail() {}

  /** Returns the agent's cell after some moves; an exit leaves it where it was. */
  public static int position(Episode episode, int moves) {
    int state = episode.state(moves);
    return state == Model.END ? episode.state(moves - 1) : state;
  }

  /** Returns the cells of the latest of the first {@code moves} moves. */
  public static Set<Integer> of(Episode episode, int moves) {
    return IntStream.rangeClosed(Math.max(0, moves - LONGEST), moves)
        .mapToObj(move -> position(episode, move))
        .collect(Collectors.toSet());
  }
}
