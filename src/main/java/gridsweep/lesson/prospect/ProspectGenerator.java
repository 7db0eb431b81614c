package gridsweep.lesson.prospect;

import gridsweep.lesson.generation.GeneratedName;
import gridsweep.lesson.generation.RandomMap;
import gridsweep.lesson.prospect.MineField.ScoutPath;
import gridsweep.world.World;
import gridsweep.world.grid.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Generates puzzles whose par goes to good play, whatever its details, and not to obvious play. */
public final class ProspectGenerator {
  /**
   * @param decoy whether the route that leads at first is not the best
   * @param catastrophe whether one mine of a close route has a rare, large loss
   */
  private record FieldDesign(
      int routes, int rivals, int battery, int par, boolean decoy, boolean catastrophe) {}

  private static final List<FieldDesign> LEVELS =
      List.of(
          new FieldDesign(4, 1, 4, 2, false, false),
          new FieldDesign(4, 2, 4, 3, false, false),
          new FieldDesign(4, 1, 4, 3, true, false),
          new FieldDesign(5, 2, 4, 4, true, false),
          new FieldDesign(4, 1, 4, 3, false, true),
          new FieldDesign(5, 2, 4, 4, false, true),
          new FieldDesign(5, 2, 3, 4, false, false),
          new FieldDesign(5, 2, 3, 5, true, false),
          new FieldDesign(5, 2, 3, 6, true, true));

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

  private final FieldDesign design;
  private final Random random;
  private final MineField bare;

  private ProspectGenerator(FieldDesign design, Random random, MineField bare) {
    this.design = design;
    this.random = random;
    this.bare = bare;
  }

  public static ProspectPuzzle generate(GeneratedName name) {
    FieldDesign design = LEVELS.get(name.level() - 1);
    World world = new RandomMap(design.routes, COLUMNS, ".", new Random(0)).world(RULES);
    MineField bare = new MineField(world, List.of(), design.battery, DIGS);
    return name.first(random -> new ProspectGenerator(design, random, bare).draw());
  }

  private Optional<ProspectPuzzle> draw() {
    MineField field = bare.withMines(drawMines());
    return IntStream.range(0, LUCKS_A_FIELD)
        .mapToObj(tries -> new ProspectPuzzle(field, random.nextInt(), design.par))
        .filter(this::isFair)
        .findFirst();
  }

  /** The first row of a shuffled order is the best route, and its rivals come next. */
  private List<Mine> drawMines() {
    List<Integer> rows = shuffled(0, design.routes);
    int risky = design.catastrophe ? random.nextInt(2) : -1;
    List<List<Mine>> routes =
        IntStream.range(0, design.routes)
            .mapToObj(rank -> drawRoute(rows.get(rank), rank == risky))
            .toList();
    // Each route falls short of the best by a share of what one dig in each mine leaves in doubt.
    double[] gaps = new double[design.routes];
    double widest = 0;
    for (int rank = 1; rank < design.routes; rank++) {
      double share = (rank <= design.rivals ? 0.3 : 0.8) + 0.3 * random.nextDouble();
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
      List<Double> amounts =
          risky && mines.isEmpty()
              ? List.of(COLLAPSE, 5.0, 5.0, 6.0, 6.0, 7.0, 7.0, 8.0, 8.0)
              : List.of(-spread - near, -near, near, spread + near);
      mines.add(Mine.of(bare.world().board().stateAt(0, row, column), row, amounts));
    }
    return mines;
  }

  private static double margin(List<Mine> route) {
    return Math.sqrt(route.stream().mapToDouble(mine -> mine.squaredMargin(1)).sum());
  }

  /** Shifts a route's amounts by whole numbers, so that it is worth about this much. */
  private List<Mine> worth(List<Mine> route, double value) {
    List<Mine> shifted = new ArrayList<>();
    double left = value;
    for (Mine mine : route) {
      int later = route.size() - shifted.size() - 1;
      double share = later == 0 ? 1 : (0.6 + 0.8 * random.nextDouble()) / (later + 1);
      double shift = Math.rint(share * left - mine.mean());
      List<Double> amounts = mine.amounts().stream().map(amount -> amount + shift).toList();
      shifted.add(Mine.of(mine.state(), mine.route(), amounts));
      left -= mine.mean() + shift;
    }
    return shifted;
  }

  private List<Integer> shuffled(int from, int to) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(from, to).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }

  private boolean isFair(ProspectPuzzle puzzle) {
    Scouting played = puzzle.begin();
    if (!beginsAsDesigned(played)
        || !ScoutStrategy.REFERENCE.proves(played, puzzle.par())
        || played.sent() < puzzle.par()) {
      return false;
    }
    // With fewer scouts, such puzzles are too rare to find in time.
    boolean secondVisitsMislead = design.catastrophe && design.par > 3;
    List<ScoutPath> paths = puzzle.field().paths();
    ScoutStrategy anyPath = scouting -> paths.get(random.nextInt(paths.size()));
    return winners(puzzle, ScoutStrategy.WIDEST, 1, false)
        && winners(puzzle, ScoutStrategy.EVEN, 1, false)
        && winners(puzzle, ScoutStrategy.GREEDY, 1, false)
        && (!secondVisitsMislead || winners(puzzle, ScoutStrategy.WIDEST_IN_THE_RACE, 1, false))
        && winners(puzzle, ScoutStrategy.ALONG_ROUTES, 1, false)
        && winners(puzzle, ScoutStrategy.nearlyBest(GOOD_SHARE, random), GOOD_PLAYERS, true)
        && winners(puzzle, anyPath, RANDOM_PLAYERS, false);
  }

  /** The first intervals must hold the truth, and rule out a route, which only a trap lies on. */
  private boolean beginsAsDesigned(Scouting scouting) {
    MineField field = scouting.field();
    RouteIntervals routes = scouting.routes();
    int best = field.mines().get(0).route();
    for (int route = 0; route < design.routes; route++) {
      if (!routes.of(route).covers(field.trueValue(route))) {
        return false;
      }
    }
    return (routes.leader() != best) == design.decoy
        && routes.rivals().size() < design.routes - 1
        && IntStream.range(0, field.mines().size())
            .allMatch(i -> scouting.mine(i).covers(field.mines().get(i).mean()));
  }

  /** Tells whether all of so many players of a strategy reach par, or else none. */
  private static boolean winners(
      ProspectPuzzle puzzle, ScoutStrategy strategy, int players, boolean all) {
    return IntStream.range(0, players)
        .allMatch(player -> strategy.proves(puzzle.begin(), puzzle.par()) == all);
  }
}
