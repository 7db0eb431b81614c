package gridsweep.lesson.lure;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.lesson.generation.PuzzleSearch;
import gridsweep.lesson.generation.RandomMap;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.Slip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;

/**
 * Generates a puzzle backwards: it plants tokens that each turn an agent, and asks for what the
 * agents then do. It keeps the puzzle if no fewer tokens win, no obvious plan does, and luck seldom
 * does.
 */
public final class LureGenerator {
  private static final int TRIES_A_TOKEN = 4;
  private static final int RANDOM_PLACEMENTS = 100;
  private static final double GAMMA = 0.9;
  private static final double HASTY_GAMMA = 0.7;
  private static final Map<LureToken, Double> TOLLS = Map.of(LureToken.TOLL, -5.0);
  private static final Map<LureToken, Double> COINS = Map.of(LureToken.COIN, 3.0);
  private static final Map<LureToken, Double> BOTH =
      Map.of(LureToken.COIN, 3.0, LureToken.TOLL, -5.0);

  private static final Level RULES =
      Level.parse(
          """
          gamma = 0.9
          step_reward = -1
          map = "Sab"
          tiles.a = { terminal = true, enter = 20 }
          tiles.b = { terminal = true, enter = 30 }
          tiles.H = { terminal = true, enter = -10 }
          tiles.k = {}
          tiles.m = {}
          tiles.x = {}
          """,
          "lure");

  private enum LureTwist {
    NONE,
    TWO_AGENTS,
    ICE,
    WIND
  }

  /** {@code keys} and {@code avoid} are the characters of the first agent's places. */
  private record LureDesign(
      int rows,
      int columns,
      int par,
      Map<LureToken, Double> tokens,
      String keys,
      String avoid,
      LureTwist twist,
      int mostDraws) {}

  private static final List<LureDesign> LEVELS =
      List.of(
          new LureDesign(4, 6, 2, TOLLS, "k", "", LureTwist.NONE, 260),
          new LureDesign(4, 6, 2, COINS, "k", "", LureTwist.NONE, 160),
          new LureDesign(5, 6, 2, BOTH, "k", "", LureTwist.NONE, 110),
          new LureDesign(5, 7, 2, BOTH, "k", "x", LureTwist.NONE, 100),
          new LureDesign(5, 7, 2, BOTH, "", "", LureTwist.TWO_AGENTS, 140),
          new LureDesign(5, 7, 3, BOTH, "km", "", LureTwist.NONE, 70),
          new LureDesign(5, 7, 2, TOLLS, "k", "x", LureTwist.ICE, 110),
          new LureDesign(5, 7, 3, BOTH, "k", "", LureTwist.WIND, 140),
          new LureDesign(5, 7, 3, BOTH, "k", "", LureTwist.TWO_AGENTS, 75));

  /** Gives each puzzle with a best solution on it. */
  public static final PuzzleSearch<TokenLayout> SEARCH =
      new PuzzleSearch<>(
          "lure",
          level -> LEVELS.get(level - 1).mostDraws,
          level -> random -> new LureGenerator(LEVELS.get(level - 1), random).draw());

  private final LureDesign design;
  private final Random random;
  private final RandomMap map;
  private final Level rules;

  private LureGenerator(LureDesign design, Random random) {
    this.design = design;
    this.random = random;
    map = new RandomMap(design.rows, design.columns, ".", random);
    map.scatter(design.rows * design.columns / 5, '#', '.');
    map.putIn(0, 'S');
    map.scatter(1, 'a', '.');
    map.scatter(1, 'b', '.');
    map.scatter(design.twist == LureTwist.ICE ? 2 : 0, 'H', '.');
    rules =
        switch (design.twist) {
          case ICE -> RULES.withSlip(new Slip(0.1, 0.1, 0, 0));
          case WIND -> RULES.withWind(RandomMap.gust(design.columns, random));
          case NONE, TWO_AGENTS -> RULES;
        };
  }

  private Optional<TokenLayout> draw() {
    World world = map.world(rules);
    if (!RandomMap.connected(GridMoves.intended(world))) {
      return Optional.empty();
    }
    List<LureAgent> aimless = agents("", "", "ab", "ab");
    TokenLayout empty = TokenLayout.of(new LurePuzzle(world, design.tokens, aimless), Map.of());
    return plant(empty, empty);
  }

  private List<LureAgent> agents(String keys, String avoid, String exit, String hastyExit) {
    return design.twist == LureTwist.TWO_AGENTS
        ? List.of(
            new LureAgent("patient", GAMMA, keys, avoid, exit),
            new LureAgent("hasty", HASTY_GAMMA, "", "", hastyExit))
        : List.of(new LureAgent("", GAMMA, keys, avoid, exit));
  }

  /** Adds tokens up to par, after each of which all agents leave and one takes another route. */
  private Optional<TokenLayout> plant(TokenLayout empty, TokenLayout layout) {
    if (layout.tokens().size() == design.par) {
      return askFor(empty, layout).filter(this::isFair);
    }
    // One coin seldom turns an agent unless it farms, so the first may wait for a second token.
    List<LureToken> kinds = empty.puzzle().tokens();
    int planted = layout.tokens().size();
    LureToken token = planted < kinds.size() ? kinds.get(planted) : pick(kinds);
    boolean waits = token == LureToken.COIN && planted == 0;
    List<Integer> before = routes(layout);
    List<Integer> cells = layout.free(token == LureToken.TOLL ? before : empty.puzzle().floor());
    Optional<TokenLayout> kept = Optional.empty();
    for (int tries = 0; kept.isEmpty() && !cells.isEmpty() && tries < TRIES_A_TOKEN; tries++) {
      TokenLayout more = layout.with(cells.remove(random.nextInt(cells.size())), token);
      if (more.wins() && (waits || !routes(more).equals(before))) {
        kept = plant(empty, more);
      }
    }
    return kept;
  }

  private static List<Integer> routes(TokenLayout layout) {
    List<Integer> all = new ArrayList<>();
    for (int agent = 0; agent < layout.puzzle().agents().size(); agent++) {
      all.addAll(layout.route(agent).states());
    }
    return all;
  }

  /** Puts keys where the first agent goes now and did not before, and an x the other way round. */
  private Optional<TokenLayout> askFor(TokenLayout empty, TokenLayout planted) {
    LurePuzzle blank = empty.puzzle();
    List<Integer> gained = planted.free(planted.route(0).states());
    gained.removeAll(empty.route(0).states());
    List<Integer> lost = planted.free(empty.route(0).states());
    lost.removeAll(planted.route(0).states());
    String exit = String.valueOf(planted.route(0).place());
    String hastyExit = String.valueOf(planted.route(blank.agents().size() - 1).place());
    RandomMap marked = map.copy();
    if ((design.twist == LureTwist.TWO_AGENTS && exit.equals(hastyExit))
        || !mark(marked, design.keys, gained, blank.world().board())
        || !mark(marked, design.avoid, lost, blank.world().board())) {
      return Optional.empty();
    }
    List<LureAgent> agents = agents(design.keys, design.avoid, exit, hastyExit);
    return Optional.of(
        TokenLayout.of(
            new LurePuzzle(marked.world(rules), design.tokens, agents), planted.tokens()));
  }

  /** Puts each character on one of the cells, no two side by side; tells whether there was room. */
  private boolean mark(RandomMap marked, String places, List<Integer> cells, Board board) {
    for (int i = 0; i < places.length(); i++) {
      char place = places.charAt(i);
      if (cells.isEmpty()) {
        return false;
      }
      int cell = pick(cells);
      marked.put(board.rowOf(cell), board.columnOf(cell), place);
      cells.removeIf(other -> RandomMap.distance(board, cell, other) < 2);
    }
    return true;
  }

  private boolean isFair(TokenLayout planted) {
    return planted.wins()
        && !ObviousLures.win(planted.puzzle(), design.par)
        && LureSearch.fewestTokens(planted.puzzle(), design.par - 1).isEmpty()
        && !fallsToChance(planted.puzzle());
  }

  /** Any puzzle can be won by luck once, so this looks for a second win. */
  private boolean fallsToChance(LurePuzzle puzzle) {
    int wins = 0;
    for (int placed = 0; wins < 2 && placed < RANDOM_PLACEMENTS; placed++) {
      wins += atRandom(puzzle).wins() ? 1 : 0;
    }
    return wins == 2;
  }

  private TokenLayout atRandom(LurePuzzle puzzle) {
    Map<Integer, LureToken> tokens = new TreeMap<>();
    while (tokens.size() < design.par) {
      tokens.put(pick(puzzle.floor()), pick(puzzle.tokens()));
    }
    return TokenLayout.of(puzzle, tokens);
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
