package gridsweep.lesson.lure;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.lesson.generation.RandomMap;
import gridsweep.world.board.Board;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * What a player tries first: a trail of coins to the key or the door, and then a toll wherever the
 * agent still goes wrong: at the start of its way, at the end, or at its first wrong turn. Or else
 * anything at all right beside the start.
 */
final class ObviousLures {
  private enum TollPlace {
    START,
    END,
    WRONG_TURN
  }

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
        for (TollPlace place : TollPlace.values()) {
          if (blocked(baited, tokens, place).wins()) {
            return true;
          }
        }
      }
    }
    Board board = puzzle.world().board();
    List<Integer> besideStart =
        puzzle.floor().stream()
            .filter(cell -> RandomMap.distance(board, cell, puzzle.start()) == 1)
            .toList();
    return winOn(besideStart, empty, tokens);
  }

  /** Tells whether adding so many tokens on some of the cells can win. */
  private static boolean winOn(List<Integer> cells, TokenLayout layout, int tokens) {
    if (tokens == 0 || cells.size() < tokens) {
      return tokens == 0 && layout.wins();
    }
    List<Integer> rest = cells.subList(1, cells.size());
    return winOn(rest, layout, tokens)
        || layout.puzzle().tokens().stream()
            .anyMatch(token -> winOn(rest, layout.with(cells.get(0), token), tokens - 1));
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

  private static TokenLayout blocked(TokenLayout from, int tokens, TollPlace place) {
    TokenLayout layout = from;
    boolean tolls = from.puzzle().tokens().contains(LureToken.TOLL);
    while (tolls && !layout.wins() && layout.tokens().size() < tokens) {
      List<Integer> way =
          layout.free(
              place == TollPlace.WRONG_TURN
                  ? astray(layout)
                  : layout.route(layout.firstLoser()).states());
      if (way.isEmpty()) {
        break;
      }
      layout = layout.with(way.get(place == TollPlace.END ? way.size() - 1 : 0), LureToken.TOLL);
    }
    return layout;
  }

  /** Returns the losing route, from its first step that is no nearer to the next place wanted. */
  private static List<Integer> astray(TokenLayout layout) {
    LurePuzzle puzzle = layout.puzzle();
    LureAgent agent = puzzle.agents().get(layout.firstLoser());
    List<Integer> route = layout.route(layout.firstLoser()).states();
    int step = 1;
    for (char wanted : agent.via().concat(agent.exit()).toCharArray()) {
      int target = GridMoves.find(puzzle.world(), wanted);
      int[] moves = GridMoves.fewestMoves(puzzle.intended, state -> state == target);
      while (step < route.size() && moves[route.get(step)] < moves[route.get(step - 1)]) {
        step++;
      }
      if (moves[route.get(step - 1)] > 0) {
        break;
      }
    }
    return route.subList(step, route.size());
  }
}
