package gridsweep.feature.play;

import gridsweep.solver.mc.returns.ReturnTable;
import gridsweep.solver.mc.sampling.Episode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Shows, a frame at a time, what has already happened: first any moves that the autopilot made,
 * then the return flowing back. Skipping it therefore changes nothing.
 */
final class Playback {
  private static final long LONGEST_FRAME_MILLIS = 170;
  private static final long SHORTEST_FRAME_MILLIS = 35;
  private static final long MOVING_MILLIS = 4000;
  private static final long FLOWING_MILLIS = 1800;

  private final Episode episode;
  private final ReturnTable before;
  private final Map<Integer, Integer> firstVisits = new HashMap<>();
  private final int firstMove;
  private int moves;
  private int flowedTo;

  Playback(Episode episode, int firstMove, boolean flows, ReturnTable before) {
    this.episode = episode;
    this.before = before;
    this.firstMove = firstMove;
    moves = firstMove;
    flowedTo = flows ? episode.length() : -1;
    for (int t = 0; t < episode.length(); t++) {
      firstVisits.putIfAbsent(episode.state(t), t);
    }
  }

  boolean moving() {
    return moves < episode.length();
  }

  boolean done() {
    return !moving() && flowedTo < 0;
  }

  int moves() {
    return moves;
  }

  /** Returns the move that the return has flowed back to, or -1. */
  int flow() {
    return moving() || flowedTo == episode.length() ? -1 : flowedTo;
  }

  /** Returns the returns as they were, for a state that the flow has not reached. */
  Optional<ReturnTable> unreached(int state) {
    return firstVisits.getOrDefault(state, flowedTo) < flowedTo
        ? Optional.of(before)
        : Optional.empty();
  }

  /** Goes one frame on, and returns how many milliseconds to show it for. */
  long advance() {
    int length = moving() ? episode.length() - firstMove : episode.length();
    long millis = moving() ? MOVING_MILLIS : FLOWING_MILLIS;
    int stride = (int) (1 + length * SHORTEST_FRAME_MILLIS / millis);
    if (moving()) {
      moves = Math.min(episode.length(), moves + stride);
    } else {
      flowedTo = flowedTo == 0 ? -1 : Math.max(0, flowedTo - stride);
    }
    return Math.min(LONGEST_FRAME_MILLIS, millis * stride / length);
  }
}
