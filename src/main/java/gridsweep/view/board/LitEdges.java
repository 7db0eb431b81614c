package gridsweep.view.board;

import gridsweep.solver.Backup;
import gridsweep.solver.mc.sampling.Episode;
import java.util.function.IntPredicate;

/**
 * The edges out of one state that a graph lights: those that a backup reads, or a move took.
 *
 * @param move which move of its episode this is, from 1; or 0 for a backup
 */
public record LitEdges(int state, IntPredicate actions, Outcomes outcomes, int move) {
  /** Picks outcomes by where they lead and what they pay. */
  @FunctionalInterface
  public interface Outcomes {
    boolean test(int next, double reward);
  }

  static LitEdges allOf(int state) {
    return new LitEdges(state, action -> true, (next, reward) -> true, 0);
  }

  public static LitEdges readBy(Backup backup) {
    return new LitEdges(
        backup.state(),
        action -> backup.maximises() || backup.choices().get(action).weight() > 0,
        (next, reward) -> true,
        0);
  }

  /** Returns the edge of the last of an episode's first {@code moves} moves. */
  public static LitEdges taken(Episode episode, int moves) {
    int t = moves - 1;
    return new LitEdges(
        episode.state(t),
        action -> action == episode.action(t),
        (next, reward) -> next == episode.state(moves) && reward == episode.reward(t),
        moves);
  }
}
