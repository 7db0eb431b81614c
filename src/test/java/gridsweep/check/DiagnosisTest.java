package gridsweep.check;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.check.diagnosis.Mistake;
import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.check.grade.CheckResult;
import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import gridsweep.world.board.Board;
import gridsweep.world.grid.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The diagnoses were developed on frozen-lake, so every case here is on another world. */
class DiagnosisTest {
  private static final World RUSSELL = Worlds.builtIn("four-by-three");
  private static final World SMALL = Worlds.builtIn("small-gridworld");
  private static final World MAZE = Worlds.builtIn("dyna-maze");

  @Test
  void anotherDiscountIsNamed() {
    for (double gamma : new double[] {0.9, 0.873}) {
      double[] values = StudentPrograms.optimal(RUSSELL.model().withGamma(gamma));
      assertThat(only(optimal(RUSSELL, values, 4), Kind.GAMMA)).containsEntry("gamma", gamma);
    }
  }

  @Test
  void aDiscountNextToOneIsNamedToFourDecimals() {
    double[] values = StudentPrograms.optimal(RUSSELL.model().withGamma(0.9985));
    assertThat(only(optimal(RUSSELL, values, 6), Kind.GAMMA)).containsEntry("gamma", 0.9985);
  }

  @Test
  void anEarlyStopIsNamedWithItsSweepsAndOrder() {
    World poole = Worlds.builtIn("poole-grid");
    assertThat(
            only(
                optimal(poole, StudentPrograms.iterate(poole.model(), 17, true, false), 3),
                Kind.STOPPED_EARLY))
        .isEqualTo(Map.of("sweeps", 17L, "order", "in-place"));
    assertThat(
            only(
                random(SMALL, StudentPrograms.iterate(SMALL.model(), 10, false, true), 1),
                Kind.STOPPED_EARLY))
        .isEqualTo(Map.of("sweeps", 10L, "order", "synchronous"));
  }

  @Test
  void levelThatJumpsToItsGoalIsDiagnosed() {
    World world = World.of("jump", Level.parse("map = 'S..jG'\ntiles.j.jump = 'G'", "jump"));
    double[] values = StudentPrograms.optimal(world.model());
    values[1] = 7.5;

    assertThat(optimal(world, values, 4).diagnoses()).isEmpty();
  }

  @Test
  void theOtherPolicyIsNamed() {
    assertThat(
            only(
                optimal(SMALL, StudentPrograms.iterate(SMALL.model(), 500, true, true), 0),
                Kind.OTHER_POLICY))
        .containsEntry("policy", "random");
    assertThat(only(random(MAZE, StudentPrograms.optimal(MAZE.model()), 3), Kind.OTHER_POLICY))
        .containsEntry("policy", "optimal");
  }

  @Test
  void ignoredSlipIsNamed() {
    String steady = "[[0.88 0.92 0.96 1.] [0.84 nan 0.92 -1.] [0.8 0.84 0.88 0.84]]";
    assertThat(kinds(check(RUSSELL, false, steady))).containsExactly(Kind.SLIP_IGNORED);
  }

  @Test
  void aTransposedOrFlippedGridIsNamed() {
    Board board = MAZE.board();
    double[] values = StudentPrograms.optimal(MAZE.model());
    String transposed = StudentPrograms.print(9, 6, (r, c) -> board.stateAt(0, c, r), values, 3);
    String flipped = StudentPrograms.print(6, 9, (r, c) -> board.stateAt(0, 5 - r, c), values, 3);
    assertThat(check(MAZE, false, transposed).diagnoses().get(0).description())
        .contains("transposed");
    assertThat(check(MAZE, false, flipped).diagnoses().get(0).description())
        .contains("top to bottom");
  }

  @Test
  void ignoringDoneIsNamed(@TempDir Path folder) throws IOException {
    String table = Files.readString(Path.of("src/test/resources/reference/gymnasium/taxi.json"));
    Files.writeString(folder.resolve("taxi.json"), table);
    Files.writeString(folder.resolve("endless.json"), table.replace("true", "false"));
    Worlds worlds = new Worlds(new FileDocuments(folder), Limits.DEFAULT);
    double[] values =
        StudentPrograms.iterate(
            worlds.open("endless.json").model().withGamma(0.9), 150, true, false);
    assertThat(kinds(optimal(worlds.open("taxi.json").with("gamma", 0.9), values, 3)))
        .containsExactly(Kind.AFTER_TERMINAL);
  }

  @Test
  void aTerminalThatKeepsPayingOrCountsTwiceIsNamed() {
    // A goal that pays 1 for ever is worth 1 / (1 - 0.95) on arrival.
    double[] forEver =
        Arrays.stream(StudentPrograms.optimal(MAZE.model())).map(v -> 20 * v).toArray();
    assertThat(optimal(MAZE, forEver, 3).diagnoses().get(0).description()).contains("keeps paying");
    World gambler = Worlds.builtIn("gambler");
    double[] twice =
        Arrays.stream(StudentPrograms.iterate(gambler.model(), 40, true, false))
            .map(v -> 2 * v)
            .toArray();
    assertThat(optimal(gambler, twice, 5).diagnoses().get(0).description()).contains("twice");
  }

  @Test
  void twoMistakesAreNamedTogether() {
    double[] values = StudentPrograms.iterate(RUSSELL.model().withGamma(0.9), 6, false, false);
    assertThat(kinds(optimal(RUSSELL, values, 4))).containsExactly(Kind.GAMMA, Kind.STOPPED_EARLY);
  }

  @Test
  void aLastVisitEstimateIsNamed() {
    assertThat(
            kinds(random(SMALL, StudentPrograms.sample(SMALL.model(), 3000, 10_000, true, 1), 2)))
        .containsExactly(Kind.LAST_VISIT);
    assertThat(
            kinds(
                random(RUSSELL, StudentPrograms.sample(RUSSELL.model(), 3000, 10_000, true, 2), 3)))
        .containsExactly(Kind.LAST_VISIT);
  }

  @Test
  void aTimeLimitIsNamed() {
    World path = Worlds.builtIn("shortest-path");
    assertThat(
            only(
                random(path, StudentPrograms.sample(path.model(), 5000, 50, false, 3), 2),
                Kind.TIME_LIMIT))
        .containsEntry("steps", 50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"small-gridworld", "four-by-three", "blackjack"})
  void noiseIsCalledNoise(String name) {
    World world = Worlds.builtIn(name);
    CheckResult verdict =
        random(world, StudentPrograms.sample(world.model(), 20_000, 10_000, false, 4), 4);
    assertThat(verdict.right()).isFalse();
    assertThat(kinds(verdict)).containsExactly(Kind.SAMPLING_NOISE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"four-by-three", "dyna-maze", "frozen-lake-8x8"})
  void unrelatedNumbersGetNoGuess(String name) {
    World world = Worlds.builtIn(name);
    double[] right = StudentPrograms.optimal(world.model());
    Random random = new Random(5);
    double[] unrelated =
        Arrays.stream(right).map(v -> right[random.nextInt(right.length)]).toArray();
    assertThat(optimal(world, unrelated, 3).diagnoses()).isEmpty();
  }

  @Test
  void aSlipOfThePenOrAWrongOffsetIsNotNoise() {
    double[] values = StudentPrograms.iterate(SMALL.model(), 500, true, true);
    double[] shifted = Arrays.stream(values).map(v -> v == 0 ? 0 : v - 0.25).toArray();
    values[5] += 0.3;
    assertThat(random(SMALL, shifted, 2).diagnoses()).isEmpty();
    CheckResult verdict = random(SMALL, values, 2);
    assertThat(verdict.diagnoses()).isEmpty();
    assertThat(verdict.count(CheckResult.Status.WRONG)).isOne();
  }

  @Test
  void aPolicyMayTakeAnyTieAndPaysForTheRest() {
    assertThat(check(SMALL, false, "x < < v\n^ < v v\n^ > > v\n> > > x").right()).isTrue();
    assertThat(check(SMALL, false, "x < < <\n^ ^ < v\n^ ^ v v\n^ > > x").right()).isTrue();
    CheckResult verdict = check(SMALL, false, "x > < <\n^ ^ < v\n^ ^ v v\n^ > > x");
    assertThat(verdict.count(CheckResult.Status.WRONG)).isOne();
    assertThat(verdict.grades().get(1).gap()).isBetween(1.999999, 2.000001);
  }

  @Test
  void tiedActionsThatNeverArriveAreNotAccepted() {
    World free = World.of("free", Level.parse("gamma = 1\nmap = 'S..G'", "free"));
    assertThat(kinds(check(free, false, "right left right goal")))
        .containsExactly(Kind.NEVER_ARRIVES);
    assertThat(check(free, false, "right right right goal").right()).isTrue();
  }

  @Test
  void aPolicyForTheWorldWithoutSlipIsNamed() {
    World poole = Worlds.builtIn("poole-grid");
    Model steady = poole.with("slip", 0).model();
    double[] values = StudentPrograms.optimal(steady);
    StringBuilder csv = new StringBuilder("state;action\n");
    for (int state = 0; state < steady.states(); state++) {
      int s = state;
      int best =
          IntStream.range(0, steady.actions(s))
              .reduce(
                  (a, b) ->
                      StudentPrograms.q(steady, values, s, b)
                              > StudentPrograms.q(steady, values, s, a)
                          ? b
                          : a)
              .orElseThrow();
      csv.append(steady.stateName(s) + ";" + steady.actionName(s, best) + "\n");
    }
    assertThat(kinds(check(poole, false, csv.toString()))).containsExactly(Kind.SLIP_IGNORED);
  }

  private static CheckResult optimal(World world, double[] values, int decimals) {
    return check(world, false, StudentPrograms.print(world, values, decimals));
  }

  private static CheckResult random(World world, double[] values, int decimals) {
    return check(world, true, StudentPrograms.print(world, values, decimals));
  }

  private static CheckResult check(World world, boolean random, String text) {
    return new Check(world, random ? Policy.uniform(world.model()) : null, null, List.of(), 1e-6)
        .of(text, "mine");
  }

  private static List<Kind> kinds(CheckResult verdict) {
    assertThat(verdict.diagnoses()).isNotEmpty();
    return verdict.diagnoses().get(0).mistakes().stream().map(Mistake::kind).toList();
  }

  private static Map<String, Object> only(CheckResult verdict, Kind kind) {
    assertThat(kinds(verdict)).containsExactly(kind);
    return verdict.diagnoses().get(0).mistakes().get(0).details();
  }
}
