package gridsweep.lesson.lure;

import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest tokens that win, by iterative deepening. It places the coins first. After that a
 * losing route stays optimal until a toll lands on it, so only those tolls need trying.
 */
public final class LureSearch {
  /** A few seconds of work. */
  private static final long MOST_BACKUPS = 20_000_000;

  private final LurePuzzle puzzle;
  private final boolean slippery;
  private long backups;

  private LureSearch(LurePuzzle puzzle) {
    this.puzzle = puzzle;
    slippery = puzzle.world().model().mostOutcomes() > 1;
  }

  /**
   * Returns a smallest winning layout, if there is one of at most so many tokens.
   *
   * @throws BadInputException if the search is too large
   */
  public static Optional<TokenLayout> fewestTokens(LurePuzzle puzzle, int most) {
    LureSearch search = new LureSearch(puzzle);
    TokenLayout empty = TokenLayout.of(puzzle, Map.of());
    List<Integer> coins = puzzle.tokens().contains(LureToken.COIN) ? puzzle.floor() : List.of();
    for (int size = 0; size <= most; size++) {
      TokenLayout found = search.extend(empty, size, coins, new BitSet());
      if (found != null) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  /** Adds tokens: coins on some of {@code coins}, then tolls on cells that were not yet tried. */
  private @Nullable TokenLayout extend(
      TokenLayout layout, int more, List<Integer> coins, BitSet triedTolls) {
    int loser = layout.firstLoser();
    count(layout, more);
    if (loser < 0 || more == 0) {
      return loser < 0 ? layout : null;
    }
    TokenLayout found = null;
    BitSet tried = (BitSet) triedTolls.clone();
    for (int cell : tollCells(layout, loser)) {
      if (found == null && !tried.get(cell)) {
        tried.set(cell);
        found = extend(layout.with(cell, LureToken.TOLL), more - 1, List.of(), tried);
      }
    }
    for (int i = 0; found == null && i < coins.size(); i++) {
      List<Integer> later = coins.subList(i + 1, coins.size());
      found = extend(layout.with(coins.get(i), LureToken.COIN), more - 1, later, triedTolls);
    }
    return found;
  }

  /** On ice a toll beside the route counts too. */
  private List<Integer> tollCells(TokenLayout layout, int loser) {
    return puzzle.tokens().contains(LureToken.TOLL)
        ? layout.free(slippery ? puzzle.floor() : layout.route(loser).states())
        : List.of();
  }

  private void count(TokenLayout layout, int more) {
    backups += layout.backups() + puzzle.floor().size();
    if (backups > MOST_BACKUPS) {
      throw new BadInputException(
          "par is too hard to find: no "
              + Numbers.count(layout.tokens().size() + more - 1, "token")
              + " can win, and there are too many ways to place more. Use less floor, or only tolls");
    }
  }
}
