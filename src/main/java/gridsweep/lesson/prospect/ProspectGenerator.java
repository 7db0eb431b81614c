package gridsweep.lesson.prospect;

import gridsweep.lesson.generation.PuzzleSearch;
import gridsweep.lesson.generation.RandomMap;
import gridsweep.world.World;
import gridsweep.world.grid.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Generates puzzles whose par goes to good play, whatever its details, and not to obvious play. */
public final class ProspectGenerator {
  /**
   * @param decoy whether the route that leads at first is not the best
   * @param catastrophe whether one mine of a close route has a rare, large loss
   */
  private record FieldDesign(
      int routes,
      int rivals,
      int battery,
      int par,
      boolean decoy,
      boolean catastrophe,
      int mostDraws) {}

  private static final List<FieldDesign> LEVELS =
      List.of(
          new FieldDesign(4, 1, 4, 2, false, false, 110),
          new FieldDesign(4, 2, 4, 3, false, false, 110),
          new FieldDesign(4, 1, 4, 3, true, false, 250),
          new FieldDesign(5, 2, 4, 4, true, false, 130),
          new FieldDesign(4, 1, 4, 3, false, true, 110),
          new FieldDesign(5, 2, 4, 4, false, true, 90),
          new FieldDesign(5, 2, 3, 4, false, false, 80),
          new FieldDesign(5, 2, 3, 5, true, false, 160),
          new FieldDesign(5, 2, 3, 6, true, true, 300));

  private static final Level RULES = Level.parse("gamma = 1\nmap = '.'", "prospect");
  private static final int COLUMNS = 7;
  private static final int DIGS = 8;
  private static final int MINES_A_ROUTE = 4;
  private static final List<Integer> SPREADS = List.of(1, 1, 2, 2, 3, 4, 5, 6, 7, 8);
  private static final double COLLAPSE = -48;
  private static final int POOREST_ROUTE = 30;
  private static final int LUCKS_A_FIELD = 40;
  private static final int GOOD_PLAYERS = 8;
  private static final double GOOD_SHARE = 0.8;
  private static final int RANDOM_PLAYERS = 400;

  public static final PuzzleSearch<ProspectPuzzle> SEARCH =
      new PuzzleSearch<>(
          "prospect", level -> LEVELS.get(level - 1).mostDraws, ProspectGenerator::draws);

  private final FieldDesign design;
  private final Random random;
  private final ScoutMoves moves;

  private ProspectGenerator(FieldDesign design, Random random, ScoutMoves moves) {
    this.design = design;
    this.random = random;
    this.moves = moves;
  }

  private static PuzzleSearch.Draw<ProspectPuzzle> draws(int level) {
    FieldDesign design = LEVELS.get(level - 1);
    World world = new RandomMap(design.routes, COLUMNS, ".", new Random(0)).world(RULES);
    ScoutMoves moves = new ScoutMoves(world, design.battery);
    return random -> new ProspectGenerator(design, random, moves).draw();
  }

  private Optional<ProspectPuzzle> draw() {
    MineField field = new MineField(moves, drawMines(), DIGS);
    for (int tries = 0; tries < LUCKS_A_FIELD; tries++) {
      ProspectPuzzle puzzle = new ProspectPuzzle(field, random.nextInt(), design.par);
      if (isFair(puzzle)) {
        return Optional.of(puzzle);
      }
    }
    return Optional.empty();
  }

  /** The first row of a shuffled order is the best route, and its rivals come next. */
  private List<Mine> drawMines() {
    List<Integer> rows = shuffled(0, design.routes);
    // A first dig seldom meets the catastrophe, so its route makes a good decoy.
    int risky = !design.catastrophe ? -1 : design.decoy ? 1 : random.nextInt(2);
    List<List<Mine>> routes = new ArrayList<>();
    for (int rank = 0; rank < design.routes; rank++) {
      routes.add(drawRoute(rows.get(rank), rank == risky));
    }
    // Each route falls short of the best by a share of what one dig in each mine leaves in doubt.
    double[] gaps = new double[design.routes];
    double widest = 0;
    for (int rank = 1; rank < design.routes; rank++) {
      double share = (rank <= design.rivals ? 0.3 : 1) * (1 + random.nextDouble() / 2);
      gaps[rank] = share * (margin(routes.get(0)) + margin(routes.get(rank)));
      widest = Math.max(widest, gaps[rank]);
    }
    List<Mine> mines = new ArrayList<>();
    for (int rank = 0; rank < design.routes; rank++) {
      mines.addAll(worth(routes.get(rank), POOREST_ROUTE + widest - gaps[rank]));
    }
    return mines;
  }

  /** The first column is left for the routes' letters. */
  private List<Mine> drawRoute(int row, boolean risky) {
    List<Mine> mines = new ArrayList<>();
    for (int column : shuffled(1, COLUMNS).subList(0, MINES_A_ROUTE)) {
      double spread = SPREADS.get(random.nextInt(SPREADS.size()));
      double near = Math.rint(spread / 2);
      int state = moves.world().board().stateAt(0, row, column);
      mines.add(
          risky && mines.isEmpty()
              ? new Mine(state, row, COLLAPSE, 5, 5, 6, 6, 7, 7, 8, 8)
              : new Mine(state, row, -spread - near, -near, near, spread + near));
    }
    return mines;
  }

  private static double margin(List<Mine> route) {
    double square = 0;
    for (Mine mine : route) {
      square += mine.squaredMargin(1);
    }
    return Math.sqrt(square);
  }

  /** Shifts a route's amounts by whole numbers, so that it is worth about this much. */
  private List<Mine> worth(List<Mine> route, double value) {
    List<Mine> shifted = new ArrayList<>();
    double left = value;
    for (Mine mine : route) {
      int later = route.size() - shifted.size() - 1;
      double share = later == 0 ? 1 : (0.6 + 0.8 * random.nextDouble()) / (later + 1);
      double shift = Math.rint(share * left - mine.mean());
      shifted.add(mine.plus(shift));
      left -= mine.mean() + shift;
    }
    return shifted;
  }

  private List<Integer> shuffled(int from, int to) {
    List<Integer> numbers = new ArrayList<>();
    for (int number = from; number < to; number++) {
      numbers.add(number);
    }
    Collections.shuffle(numbers, random);
    return numbers;
  }

  /** Thousands of puzzles fail for each that is kept, so the quickest tests come first. */
  private boolean isFair(ProspectPuzzle puzzle) {
    // With fewer scouts, such puzzles are too rare to find in time.
    boolean secondVisitsMislead = design.catastrophe && design.par > 3;
    Scouting first = puzzle.begin();
    return beginsAsDesigned(first)
        && !(secondVisitsMislead && reachesPar(ScoutStrategy.WIDEST_IN_THE_RACE, puzzle))
        && !ScoutStrategy.WIDEST.proves(first, puzzle.par())
        && !reachesPar(ScoutStrategy.ALONG_ROUTES, puzzle)
        && referenceNeedsPar(puzzle)
        && winners(puzzle, ScoutStrategy.nearlyBest(GOOD_SHARE, random), GOOD_PLAYERS, true)
        && !reachesPar(ScoutStrategy.GREEDY, puzzle)
        && !reachesPar(ScoutStrategy.EVEN, puzzle)
        && winners(puzzle, ScoutStrategy.anyPath(random), RANDOM_PLAYERS, false);
  }

  /** The first intervals must hold the truth, and rule out a route, which only a trap lies on. */
  private boolean beginsAsDesigned(Scouting scouting) {
    MineField field = scouting.field();
    RouteIntervals routes = scouting.routes();
    int best = field.mine(0).route();
    boolean fits =
        (routes.leader() != best) == design.decoy && routes.rivals().size() < design.routes - 1;
    for (int route = 0; fits && route < design.routes; route++) {
      fits = routes.of(route).covers(field.trueValue(route));
    }
    for (int mine = 0; fits && mine < field.mines(); mine++) {
      fits = scouting.mine(mine).covers(field.mine(mine).mean());
    }
    return fits;
  }

  private static boolean referenceNeedsPar(ProspectPuzzle puzzle) {
    Scouting played = puzzle.begin();
    return ScoutStrategy.REFERENCE.proves(played, puzzle.par()) && played.sent() == puzzle.par();
  }

  private static boolean reachesPar(ScoutStrategy strategy, ProspectPuzzle puzzle) {
    return strategy.proves(puzzle.begin(), puzzle.par());
  }

  /** Tells whether all of so many players of a strategy reach par, or else none. */
  private static boolean winners(
      ProspectPuzzle puzzle, ScoutStrategy strategy, int players, boolean all) {
    for (int player = 0; player < players; player++) {
      if (reachesPar(strategy, puzzle) != all) {
        return false;
      }
    }
    return true;
  }
}
