package gridsweep.lesson.detour;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.lesson.generation.RandomMap;
import java.util.stream.Stream;

/** What a player tries first. Each rule backs up stale cells until the agent would arrive. */
enum ObviousBackups {
  LARGEST_ERROR,
  NEAREST_THE_AGENT,
  FARTHEST_FROM_THE_AGENT,
  READING_ORDER,
  /** Only the cells that the agent is going to stand on, the soonest first. */
  ALONG_THE_ROUTE;

  /** Tells whether any rule wins with so many backups. */
  static boolean win(DetourPosition start, int backups) {
    return Stream.of(values()).anyMatch(rule -> rule.wins(start, backups));
  }

  private boolean wins(DetourPosition start, int backups) {
    DetourPosition position = start;
    while (!position.over() && position.spent() < backups) {
      int state = position.backupsLeft() == 0 ? -1 : choose(position);
      position = state < 0 ? position.step() : position.backUp(state);
      if (state >= 0 && position.end().arrived()) {
        return true;
      }
    }
    return position.arrived();
  }

  private int choose(DetourPosition position) {
    int best = -1;
    double first = Double.POSITIVE_INFINITY;
    for (int state : position.table().stale()) {
      double rank = rank(position, state);
      if (rank < first) {
        first = rank;
        best = state;
      }
    }
    return best;
  }

  private double rank(DetourPosition position, int state) {
    DetourTable table = position.table();
    int distance = RandomMap.distance(table.world().board(), position.agent(), state);
    return switch (this) {
      case LARGEST_ERROR -> -Math.abs(table.backup(state) - table.value(state));
      case NEAREST_THE_AGENT -> distance;
      case FARTHEST_FROM_THE_AGENT -> -distance;
      case READING_ORDER -> state;
      case ALONG_THE_ROUTE -> turnOfVisit(position, state);
    };
  }

  private static double turnOfVisit(DetourPosition from, int state) {
    for (DetourPosition position = from; !position.over(); position = position.step()) {
      if (position.agent() == GridMoves.samePlace(from.world(), state, position.world())) {
        return position.turn();
      }
    }
    return Double.POSITIVE_INFINITY;
  }
}
