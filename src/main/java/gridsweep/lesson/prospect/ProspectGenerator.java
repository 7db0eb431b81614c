package gridsweep.lesson.prospect;

import gridsweep.solver.Policy;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.sampling.Episode;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Generates puzzles that the reference strategy proves, and that sharing scouts evenly does not.
 */
public final class ProspectGenerator {
  /** What a level adds to plain routes. */
  public enum Twist {
    NONE,
    /** A route that is not the best has the best first scout. */
    DECOY,
    /** A route looks the best until a scout falls into its pit. */
    CATASTROPHE,
    /** Scouts stop half way, at camps that routes share. */
    BATTERY;

    public static Twist of(int level) {
      return level <= 2 ? NONE : level <= 4 ? DECOY : level <= 6 ? CATASTROPHE : BATTERY;
    }
  }

  private static final String ROUTES_BY_LEVEL = "454545345";
  private static final int POOREST_MEAN = 10;
  private static final int LUCKS_A_WORLD = 150;
  private static final int RANDOM_PLAYERS = 100;
  private static final int SAFE_RUNS_BEFORE_A_FALL = 3;

  /** If one route needed more of the scouts than this, holding its key down would win. */
  private static final double LARGEST_SHARE = 0.65;

  /** The best route and its nearest rival, while they are drawn. */
  private static final int BEST = 0;

  private static final int RIVAL = 1;

  private final Twist twist;
  private final int count;
  private final int wantedScouts;
  private final Random random;

  private ProspectGenerator(int level, long seed) {
    twist = Twist.of(level);
    count = ROUTES_BY_LEVEL.charAt(level - 1) - '0';
    wantedScouts = 9 + 3 * level;
    random = new Random(new Dice(10 * seed + level).nextLong());
  }

  /** Returns the puzzle of a level from 1 to 9 and a seed, which is the same on any machine. */
  public static ProspectPuzzle generate(int level, long seed) {
    ProspectGenerator generator = new ProspectGenerator(level, seed);
    Optional<ProspectPuzzle> puzzle = Optional.empty();
    while (puzzle.isEmpty()) {
      puzzle = generator.withFairLuck(generator.drawWorld());
    }
    return puzzle.get();
  }

  private World drawWorld() {
    List<PayoffLeg> camps = new ArrayList<>();
    while (twist == Twist.BATTERY && 2 * camps.size() < count) {
      camps.add(PayoffLeg.drawn(3, 20, 2 + random.nextInt(8), random));
    }
    List<Integer> ranks = new ArrayList<>();
    for (int rank = 0; rank < count; rank++) {
      ranks.add(random.nextInt(rank + 1), rank);
    }
    List<PayoffLeg> legs = ranks.stream().map(this::drawLeg).toList();
    double[] means = new double[count];
    double[] deviations = new double[count];
    for (int row = 0; row < count; row++) {
      means[row] = legs.get(row).mean() + (camps.isEmpty() ? 0 : camps.get(row / 2).mean());
      deviations[row] =
          legs.get(row).deviation() + (camps.isEmpty() ? 0 : camps.get(row / 2).deviation());
    }
    // Each route falls short of the best by what about this many scouts can just tell apart.
    int best = ranks.indexOf(BEST);
    double[] gaps = new double[count];
    for (int row = 0; row < count; row++) {
      double scouts =
          ranks.get(row) == RIVAL
              ? wantedScouts / (camps.isEmpty() ? 1.8 : 4.0)
              : 1 + random.nextInt(3);
      gaps[row] = row == best ? 0 : 2 * (deviations[best] + deviations[row]) / Math.sqrt(scouts);
    }
    double top = POOREST_MEAN + DoubleStream.of(gaps).max().orElseThrow();
    List<PayoffLeg> routes =
        IntStream.range(0, count)
            .mapToObj(row -> legs.get(row).shifted((int) Math.round(top - gaps[row] - means[row])))
            .toList();
    return RouteMap.world(routes, camps);
  }

  private PayoffLeg drawLeg(int rank) {
    if (twist == Twist.BATTERY) {
      return PayoffLeg.drawn(2, -5, 1 + random.nextInt(5), random);
    }
    if (twist == Twist.CATASTROPHE && rank == RIVAL) {
      return PayoffLeg.drawn(2, 20, 1, random).withPit(-30 - random.nextInt(20));
    }
    // Some of the widest bars belong to routes that need few scouts.
    boolean wild = (twist == Twist.DECOY && rank == RIVAL) || random.nextInt(5) < 2;
    return PayoffLeg.drawn(
        3 + random.nextInt(2), 20, wild ? 9 + random.nextInt(6) : 3 + random.nextInt(4), random);
  }

  private Optional<ProspectPuzzle> withFairLuck(World world) {
    int battery = twist == Twist.BATTERY ? RouteMap.BATTERY : ScoutRules.NO_BATTERY;
    ScoutRules rules = new ScoutRules(world.model(), Policy.uniform(world.model()), battery);
    List<Integer> routes =
        IntStream.range(0, count).mapToObj(row -> world.board().stateAt(0, row, 0)).toList();
    ScoutStrategy reference = ScoutStrategy::reference;
    ScoutStrategy even = ScoutStrategy::even;
    for (int tries = 0; tries < LUCKS_A_WORLD; tries++) {
      long luck = random.nextInt();
      Scouting played = new Scouting(rules, routes, luck);
      if (showsTwist(new Scouting(rules, routes, luck))
          && reference.proves(played, wantedScouts * 5 / 4)
          && played.sent() >= wantedScouts * 3 / 4
          && routes.stream()
              .allMatch(route -> played.samples(route) <= LARGEST_SHARE * played.sent())) {
        int par = ScoutStrategy.par(played.sent());
        ProspectPuzzle puzzle =
            new ProspectPuzzle(world, rules, routes, luck, par, (3 * par + 1) / 2);
        if (!even.proves(puzzle.begin(), puzzle.scouts())
            && intervalsHold(puzzle)
            && !fallsToRandomKeys(puzzle)) {
          return Optional.of(puzzle);
        }
      }
    }
    return Optional.empty();
  }

  private boolean fallsToRandomKeys(ProspectPuzzle puzzle) {
    ScoutStrategy anyKey =
        scouting -> {
          List<Integer> cells = scouting.cellsInPlay();
          return cells.get(random.nextInt(cells.size()));
        };
    return IntStream.range(0, RANDOM_PLAYERS)
        .anyMatch(player -> anyKey.proves(puzzle.begin(), puzzle.par()));
  }

  /** Tells whether the first scouts point at a wrong route, on the levels where they should. */
  private boolean showsTwist(Scouting scouting) {
    if (twist != Twist.DECOY && twist != Twist.CATASTROPHE) {
      return true;
    }
    scouting.routes().forEach(route -> scouting.add(scouting.drop(route)));
    int leader = scouting.leader();
    if (leader == Scouting.highest(scouting.routes(), scouting.rules()::trueValue)) {
      return false;
    }
    int wildest = Scouting.highest(scouting.routes(), route -> scouting.interval(route).margin());
    return twist == Twist.DECOY
        || (leader == wildest
            && IntStream.range(1, SAFE_RUNS_BEFORE_A_FALL)
                .mapToObj(run -> scouting.drop(leader))
                .map(run -> run.returns(1)[0])
                .allMatch(paid -> paid > 0));
  }

  /** Tells whether each leg's interval holds its true mean, however many scouts it is given. */
  private static boolean intervalsHold(ProspectPuzzle puzzle) {
    ScoutRules rules = puzzle.rules();
    List<Integer> legs = new ArrayList<>(puzzle.routes());
    for (int i = 0; i < legs.size(); i++) {
      int leg = legs.get(i);
      Scouting scouting = puzzle.begin();
      while (scouting.sent() < puzzle.scouts()) {
        Episode run = scouting.drop(leg);
        scouting.add(run);
        if (!run.ended() && !legs.contains(run.current())) {
          legs.add(run.current());
        }
        double truth = rules.trueValue(leg) - (run.ended() ? 0 : rules.trueValue(run.current()));
        if (!scouting.leg(leg).covers(truth)) {
          return false;
        }
      }
    }
    return true;
  }
}
