package gridsweep.lesson.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.app.lesson.LessonScreen;
import gridsweep.io.BadInputException;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.LessonSession;
import gridsweep.lesson.Verifier;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.generation.RandomMap;
import gridsweep.progress.PlayerProgress;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.grid.Level;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChallengeTest {
  private final UserContext user = TestLabs.host(Path.of("levels"));

  private Attempt attempt(Challenge challenge, long playersSeed) {
    return new LessonSession(
            challenge.lesson(), user, PlayerProgress.inMemory("you", playersSeed), score -> {})
        .attempt();
  }

  @Property(tries = 54, seed = "5")
  void eachStartsUnsolvedFitsTheScreenAndIsWonByItsSolution(
      @ForAll ChallengeMode mode,
      @ForAll @IntRange(min = 1, max = Challenge.LEVELS) int level,
      @ForAll long seed) {
    Challenge challenge = Challenge.drawn(mode, level, new Random(seed));

    assertThat(new Verifier(challenge.lesson(), user, LessonScreen::fits).faults(1)).isEmpty();
  }

  @Property(tries = 20, seed = "6")
  void aWalksParIsTheCheapestWay(
      @ForAll @IntRange(min = 1, max = Challenge.LEVELS) int level, @ForAll long seed) {
    Attempt attempt = attempt(Challenge.drawn(ChallengeMode.WALK, level, new Random(seed)), seed);

    assertThat(attempt.par()).isEqualTo(cheapest(attempt.lab().world()));
  }

  /** Bellman and Ford's shortest paths, from the map alone. */
  private static double cheapest(World world) {
    Board board = world.board();
    Level level = world.level().orElseThrow();
    double[] tolls = new double[world.model().states()];
    Arrays.fill(tolls, Double.POSITIVE_INFINITY);
    tolls[world.model().start(0)] = 0;
    for (int turn = 0; turn < tolls.length * tolls.length; turn++) {
      int from = turn % tolls.length;
      for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        int column = Math.max(0, Math.min(board.columns() - 1, board.columnOf(from) + step[1]));
        int moved = Math.max(0, Math.min(board.rows() - 1, board.rowOf(from) + step[0]));
        int row = Math.max(0, moved - board.wind(board.columnOf(from)));
        int to = board.stateAt(0, row, column);
        tolls[to] =
            Math.min(
                tolls[to],
                tolls[from] - Objects.requireNonNullElse(level.tileAt(row, column).enter(), -1.0));
      }
    }
    return tolls[IntStream.range(0, tolls.length).filter(world::isGoal).findAny().orElseThrow()];
  }

  @Property(tries = 15, seed = "7")
  void noFewerBackupsServeTheTargets(@ForAll long seed) {
    RandomMap map = new RandomMap(3, 5, ".", new Random(seed));
    map.scatter(1 + (int) (seed & 1), 'G', '.');
    World world = RandomMap.world(map.level("gamma = 0.9"));
    ShortestPathGraph graph = new ShortestPathGraph(world.model(), RandomMap.solve(world.model()));
    List<Integer> targets =
        new Random(seed)
            .ints(0, 15)
            .filter(state -> !world.isGoal(state))
            .distinct()
            .limit(4)
            .boxed()
            .toList();
    int wanted = targets.stream().mapToInt(state -> 1 << state).sum();
    int[] feeders = IntStream.range(0, 15).map(state -> feeders(world, state)).toArray();

    int fewestBackups =
        IntStream.range(0, 1 << 15)
            .filter(set -> (set & wanted) == wanted)
            .filter(
                set ->
                    IntStream.range(0, 15)
                        .allMatch(
                            state ->
                                (set >> state & 1) == 0
                                    || feeders[state] == -1
                                    || (feeders[state] & set) != 0))
            .map(Integer::bitCount)
            .min()
            .orElseThrow();

    assertThat(graph.fewestBackups(targets)).hasSize(fewestBackups).containsAll(targets);
  }

  /** Returns the bits of the neighbours that are nearer a goal in an open room; -1 beside one. */
  private static int feeders(World world, int state) {
    int distance = toGoal(world, state);
    return distance == 1
        ? -1
        : IntStream.range(0, 15)
            .filter(other -> apart(state, other) == 1 && toGoal(world, other) < distance)
            .map(other -> 1 << other)
            .sum();
  }

  private static int toGoal(World world, int state) {
    return IntStream.range(0, 15)
        .filter(world::isGoal)
        .map(goal -> apart(state, goal))
        .min()
        .orElseThrow();
  }

  private static int apart(int one, int other) {
    return Math.abs(one / 5 - other / 5) + Math.abs(one % 5 - other % 5);
  }

  @Property(tries = 40, seed = "8")
  void aCodeReadsBackAndAnyOneSlipOrSwapIsCaught(
      @ForAll ChallengeMode mode,
      @ForAll @IntRange(min = 1, max = Challenge.LEVELS) int level,
      @ForAll long seed) {
    Challenge challenge = Challenge.drawn(mode, level, new Random(seed));
    String code = challenge.code().replace("-", "");
    assertThat(Challenge.parse(challenge.code())).isEqualTo(challenge);

    for (int place = 0; place < code.length(); place++) {
      for (char slip : "0123456789ABPSWZ".toCharArray()) {
        refuse(code, code.substring(0, place) + slip + code.substring(place + 1));
      }
      if (place > 0) {
        refuse(
            code,
            code.substring(0, place - 1)
                + code.charAt(place)
                + code.charAt(place - 1)
                + code.substring(place + 1));
      }
    }
  }

  private static void refuse(String code, String typed) {
    if (!typed.equals(code)) {
      assertThatThrownBy(() -> Challenge.parse(typed))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining(typed);
    }
  }

  /** The hashes are those of the worlds that release a1e8505 made. They are never to be remade. */
  @ParameterizedTest
  @CsvSource({
    "W1-C8DC2, 1002679790",
    "W2-C8DDB, -82262706",
    "W3-C8DFM, 1836612680",
    "W4-C8DGW, -559920433",
    "W5-C8DH5, -2074237407",
    "W6-C8DJF, -574392530",
    "W7-C8DKQ, 441047841",
    "W8-C8DMZ, 1489987648",
    "W9-C8DN8, -1476632145",
    "P1-C8DC3, 1974744459",
    "P2-C8DDC, -758704698",
    "P3-C8DFN, 1226697711",
    "P4-C8DGX, 2126476689",
    "P5-C8DH6, 991452241",
    "P6-C8DJG, -227496667",
    "P7-C8DKR, 1114486588",
    "P8-C8DM0, 642862226",
    "P9-C8DN9, 1511642797",
    "S1-C8DC4, -1516846835",
    "S2-C8DDD, 1089886639",
    "S3-C8DFP, 233035766",
    "S4-C8DGY, -785313066",
    "S5-C8DH7, -1405706592",
    "S6-C8DJH, 1098892928",
    "S7-C8DKS, -1430839592",
    "S8-C8DM2, 1289981337",
    "S9-C8DNB, -1711600411"
  })
  void aCodeOfVersionOneKeepsItsWorld(String code, int hash) {
    List<String> world =
        Challenge.parse(code)
            .file()
            .lines()
            .filter(line -> line.matches("[.#A-Z0-9]+|(wind|setup|let.targets) = .*"))
            .toList();
    assertThat(String.join("\n", world).hashCode()).isEqualTo(hash);
  }

  @Test
  void aPastDayKeepsItsChallenge() {
    assertThat(Challenge.daily(LocalDate.of(2027, 1, 2)).code()).isEqualTo("W6-G7PR7");
  }

  @Test
  void aCodeMayBeTypedLoosely() {
    assertThat(List.of("w2 00005", "W2–OOOO5", "w200005"))
        .map(typed -> Challenge.parse(typed).code())
        .containsOnly("W2-00005");
  }

  @Test
  void theDailyOneChangesEachDayAndTakesEveryMode() {
    List<Challenge> month =
        LocalDate.of(2027, 3, 1)
            .datesUntil(LocalDate.of(2027, 4, 1))
            .map(Challenge::daily)
            .toList();

    assertThat(month).map(Challenge::seed).doesNotHaveDuplicates();
    assertThat(month).map(Challenge::mode).contains(ChallengeMode.values());
  }
}
