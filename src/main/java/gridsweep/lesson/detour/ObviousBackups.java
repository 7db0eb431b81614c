package gridsweep.lesson.detour;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.lesson.generation.RandomMap;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Stream;

/** What a player tries first. Each rule backs up stale cells until the agent would arrive. */
enum ObviousBackups {
  LARGEST_ERROR,
  NEAREST_THE_AGENT,
  FARTHEST_FROM_THE_AGENT,
  READING_ORDER,
  /** Only the cells that the agent is going to stand on, the soonest first. */
  ALONG_THE_ROUTE,
  AT_RANDOM;

  /** A puzzle in which one random game in five reaches par passes about one time in nine. */
  private static final int RANDOM_GAMES = 10;

  /** Tells whether any rule wins with so many backups. */
  static boolean win(DetourPosition start, int backups, Random random) {
    return Stream.concat(
            Stream.of(values()), Collections.nCopies(RANDOM_GAMES - 1, AT_RANDOM).stream())
        .anyMatch(rule -> rule.wins(start, backups, random));
  }

  private boolean wins(DetourPosition start, int backups, Random random) {
    DetourPosition position = start;
    while (!position.over() && position.spent() < backups) {
      int state = position.backupsLeft() == 0 ? -1 : choose(position, random);
      position = state < 0 ? position.step() : position.backUp(state);
      if (state >= 0 && position.end().arrived()) {
        return true;
      }
    }
    return position.arrived();
  }

  private int choose(DetourPosition position, Random random) {
    int best = -1;
    double first = Double.POSITIVE_INFINITY;
    for (int state : position.table().stale()) {
      double rank = rank(position, state, random);
      if (rank < first) {
        first = rank;
        best = state;
      }
    }
    return best;
  }

  private double rank(DetourPosition position, int state, Random random) {
    DetourTable table = position.table();
    int distance = RandomMap.distance(table.world().board(), position.agent(), state);
    return switch (this) {
      case LARGEST_ERROR -> -Math.abs(table.backup(state) - table.value(state));
      case NEAREST_THE_AGENT -> distance;
      case FARTHEST_FROM_THE_AGENT -> -distance;
      case READING_ORDER -> state;
      case AT_RANDOM -> random.nextDouble();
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
