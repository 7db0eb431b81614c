package gridsweep.lesson.lure;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.lesson.generation.RandomMap;
import gridsweep.world.board.Board;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * What a player tries first: a trail of coins to the key or the door, and then a toll wherever the
 * agent still goes wrong, at the start or the end of its way.
 */
final class ObviousLures {
  private ObviousLures() {}

  /** Tells whether any mix of them wins with so many tokens. */
  static boolean win(LurePuzzle puzzle, int tokens) {
    LureAgent agent = puzzle.agents().get(0);
    TokenLayout empty = TokenLayout.of(puzzle, Map.of());
    for (char target : agent.via().concat(agent.exit()).toCharArray()) {
      List<Integer> bait =
          puzzle.tokens().contains(LureToken.COIN) ? around(puzzle, target) : List.of();
      TokenLayout baited = empty;
      for (int coins = 0; coins <= Math.min(tokens, bait.size()); coins++) {
        baited = coins == 0 ? empty : baited.with(bait.get(coins - 1), LureToken.COIN);
        if (blocked(baited, tokens, true).wins() || blocked(baited, tokens, false).wins()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the floor, from a place outwards and on the side of the start first. */
  private static List<Integer> around(LurePuzzle puzzle, char place) {
    Board board = puzzle.world().board();
    int target = GridMoves.find(puzzle.world(), place);
    return puzzle.floor().stream()
        .sorted(
            Comparator.<Integer>comparingInt(cell -> RandomMap.distance(board, cell, target))
                .thenComparingInt(cell -> RandomMap.distance(board, cell, puzzle.start())))
        .toList();
  }

  private static TokenLayout blocked(TokenLayout from, int tokens, boolean atTheEnd) {
    TokenLayout layout = from;
    boolean tolls = from.puzzle().tokens().contains(LureToken.TOLL);
    while (tolls && !layout.wins() && layout.tokens().size() < tokens) {
      List<Integer> way = layout.free(layout.route(layout.firstLoser()).states());
      if (way.isEmpty()) {
        break;
      }
      layout = layout.with(way.get(atTheEnd ? way.size() - 1 : 0), LureToken.TOLL);
    }
    return layout;
  }
}
