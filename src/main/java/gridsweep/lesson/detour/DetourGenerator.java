package gridsweep.lesson.detour;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.lesson.generation.PuzzleSearch;
import gridsweep.lesson.generation.RandomMap;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.grid.Level;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates a maze whose changes strike the agent's way. It keeps the puzzle if par is in the
 * level's range, and no obvious rule reaches it.
 */
public final class DetourGenerator {
  private static final int TRIES_A_CHANGE = 6;
  private static final int PAR_RANGE = 3;

  /** A puzzle that needs a larger search would be slow to appear, and a slog to play. */
  private static final int MOST_POSITIONS = 700;

  private static final int SHORTEST_WAY = 6;

  /** Bumps are dear, or a dead end's value would creep down by 1 with each backup. */
  private static final Level RULES =
      Level.parse(
          """
          gamma = 1
          step_reward = -1
          bump_reward = -50
          map = "SG"
          tiles.G = { terminal = true, enter = -1 }
          tiles."~" = { enter = -6 }
          """,
          "detour");

  private enum ChangeKind {
    BRIDGE("a bridge falls"),
    GOAL("the goal moves"),
    MUD("the road floods"),
    GATE("a gate opens"),
    WIND("the wind rises");

    final String say;

    ChangeKind(String say) {
      this.say = say;
    }
  }

  /** The first change comes before turn 1, and each other a few turns after the last. */
  private record DetourDesign(
      int rows, int columns, int backups, int leastPar, List<ChangeKind> changes, int mostDraws) {}

  private static final List<DetourDesign> LEVELS =
      List.of(
          new DetourDesign(4, 6, 2, 3, List.of(ChangeKind.BRIDGE), 200),
          new DetourDesign(5, 7, 2, 5, List.of(ChangeKind.BRIDGE), 110),
          new DetourDesign(5, 7, 1, 4, List.of(ChangeKind.BRIDGE), 140),
          new DetourDesign(5, 7, 2, 5, List.of(ChangeKind.BRIDGE, ChangeKind.BRIDGE), 60),
          new DetourDesign(5, 7, 2, 5, List.of(ChangeKind.GOAL), 90),
          new DetourDesign(6, 7, 2, 6, List.of(ChangeKind.MUD, ChangeKind.BRIDGE), 35),
          new DetourDesign(6, 7, 2, 6, List.of(ChangeKind.BRIDGE, ChangeKind.GATE), 45),
          new DetourDesign(5, 7, 2, 4, List.of(ChangeKind.WIND), 80),
          new DetourDesign(
              6, 7, 3, 7, List.of(ChangeKind.MUD, ChangeKind.GOAL, ChangeKind.BRIDGE), 22));

  /** Gives each puzzle as the end of a best game. */
  public static final PuzzleSearch<DetourPosition> SEARCH =
      new PuzzleSearch<>(
          "detour",
          level -> LEVELS.get(level - 1).mostDraws,
          level -> random -> new DetourGenerator(LEVELS.get(level - 1), random).draw());

  private final DetourDesign design;
  private final Random random;
  private final RandomMap map;
  private final World first;

  private DetourGenerator(DetourDesign design, Random random) {
    this.design = design;
    this.random = random;
    map = new RandomMap(design.rows, design.columns, ".", random);
    map.scatter(design.rows * design.columns / 4, '#', '.');
    map.putIn(0, 'S');
    map.putIn(design.columns - 1 - random.nextInt(2), 'G');
    first = map.world(RULES);
  }

  private Optional<DetourPosition> draw() {
    if (!RandomMap.connected(first.model()) || puzzle(List.of()).moves() < SHORTEST_WAY) {
      return Optional.empty();
    }
    DetourPosition start = DetourPosition.start(puzzle(List.of()));
    return addChanges(map, start.table(), start.end());
  }

  private DetourPuzzle puzzle(List<WorldChange> changes) {
    return new DetourPuzzle(first, changes, design.backups, OptionalInt.empty());
  }

  /** Adds the changes one by one. Each must spoil {@code game}, the best one without it. */
  private Optional<DetourPosition> addChanges(
      RandomMap before, DetourTable right, DetourPosition game) {
    List<WorldChange> earlier = game.puzzle().changes();
    if (earlier.size() == design.changes.size()) {
      return Optional.of(game).filter(this::isFair);
    }
    ChangeKind kind = design.changes.get(earlier.size());
    Set<List<Object>> tried = new HashSet<>();
    Optional<DetourPosition> kept = Optional.empty();
    for (int tries = 0; kept.isEmpty() && tries < TRIES_A_CHANGE; tries++) {
      int turn = earlier.isEmpty() ? 1 : earlier.get(earlier.size() - 1).turn() + 2 + tries % 2;
      RandomMap after = before.copy();
      kept =
          apply(kind, after, game, turn)
              .filter(world -> tried.add(List.of(turn, world.level())))
              .flatMap(world -> bestGame(earlier, new WorldChange(turn, world, kind.say), right))
              .filter(best -> best.spent() > game.spent() && best.turn() > turn + 2)
              .flatMap(best -> addChanges(after, right, best));
    }
    return kept;
  }

  private Optional<DetourPosition> bestGame(
      List<WorldChange> earlier, WorldChange change, DetourTable right) {
    DetourPuzzle puzzle = puzzle(Stream.concat(earlier.stream(), Stream.of(change)).toList());
    // Each change still to come will make the search about twice as large.
    int positions = MOST_POSITIONS >> (design.changes.size() - puzzle.changes().size());
    return new DetourSearch(DetourPosition.start(puzzle, right), positions).fewestBackups();
  }

  private boolean isFair(DetourPosition best) {
    DetourPosition start = best.history().get(0);
    return best.spent() >= design.leastPar
        && best.spent() <= design.leastPar + PAR_RANGE
        && (!design.equals(LEVELS.get(0)) || isPlain(best))
        && !ObviousBackups.win(start, best.spent(), random);
  }

  /** A first puzzle needs no waiting, and no tie that has to fall the right way. */
  private static boolean isPlain(DetourPosition best) {
    List<DetourPosition> game = best.history();
    return game.get(1).backedUp() >= 0
        && IntStream.range(1, game.size())
            .filter(i -> game.get(i).backedUp() < 0)
            .allMatch(i -> anyTieIsInTime(game.get(i - 1)));
  }

  private static boolean anyTieIsInTime(DetourPosition now) {
    DetourPuzzle puzzle = now.puzzle();
    return IntStream.of(now.table().bestActions(now.agent()))
        .allMatch(
            move -> puzzle.inTime(now.turn() + 1, puzzle.next(now.world(), now.agent(), move)));
  }

  /** Changes the map at some place that matters to a game from a turn on. */
  private Optional<World> apply(ChangeKind kind, RandomMap changed, DetourPosition game, int turn) {
    Board board = game.world().board();
    if (kind == ChangeKind.WIND) {
      return Optional.of(changed.world(RULES.withWind(RandomMap.gust(board.columns(), random))));
    }
    List<Integer> cells =
        kind == ChangeKind.BRIDGE || kind == ChangeKind.MUD ? ahead(game, turn) : near(game, kind);
    if (cells.isEmpty()) {
      return Optional.empty();
    }
    int cell = cells.get(random.nextInt(cells.size()));
    if (kind == ChangeKind.GOAL) {
      changed.put(board.rowOf(game.agent()), board.columnOf(game.agent()), '.');
    }
    char symbol =
        switch (kind) {
          case BRIDGE -> '#';
          case MUD -> '~';
          case GOAL -> 'G';
          case GATE, WIND -> '.';
        };
    changed.put(cell / board.columns(), cell % board.columns(), symbol);
    return Optional.of(changed.world(RULES));
  }

  /**
   * Returns the cells, plain from the start, on which the agent stands from two turns after this
   * one.
   */
  private static List<Integer> ahead(DetourPosition game, int turn) {
    World first = game.puzzle().first();
    int oldGoal = first.board().cellOf(GridMoves.find(first, 'G'));
    return game.history().stream()
        .filter(position -> position.turn() >= turn + 2 && position.backedUp() < 0)
        .filter(position -> GridMoves.symbol(position.world(), position.agent()) == '.')
        .map(position -> position.world().board().cellOf(position.agent()))
        .filter(cell -> cell != oldGoal)
        .toList();
  }

  /** Returns the first map's walls for a gate, and the plain cells near the goal for a goal. */
  private List<Integer> near(DetourPosition game, ChangeKind kind) {
    Board board = game.world().board();
    List<Integer> cells = new ArrayList<>();
    for (int cell = 0; cell < board.cells(); cell++) {
      int row = cell / board.columns();
      int column = cell % board.columns();
      boolean suits =
          kind == ChangeKind.GATE
              ? first.board().stateAt(0, row, column) < 0
              : board.symbol(0, row, column) == '.'
                  && RandomMap.distance(board, board.stateAt(0, row, column), game.agent()) <= 4;
      if (suits) {
        cells.add(cell);
      }
    }
    return cells;
  }
}
