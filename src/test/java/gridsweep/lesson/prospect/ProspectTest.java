package gridsweep.lesson.prospect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.world.World;
import gridsweep.world.grid.Level;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProspectTest {
  /** A coin pays 0 or 10, on the third move. */
  private static final String COIN =
      """
      gamma = 1
      map = "abcd"
      tiles = { a = { jump = "b" }, b = { jump = "cd" }, c = { exit = 0 }, d = { exit = 10 } }
      """;

  private static ScoutRules rules(String level, int battery) {
    Model model = World.of("test", Level.parse(level, "test")).model();
    return new ScoutRules(model, Policy.uniform(model), battery);
  }

  private static Scouting send(Scouting scouting, int state, int scouts) {
    IntStream.range(0, scouts).forEach(scout -> scouting.add(scouting.drop(state)));
    return scouting;
  }

  @Test
  void aMarginIsTwoStandardErrorsAllAlongThePath() {
    Scouting scouting =
        send(new Scouting(rules(COIN, ScoutRules.NO_BATTERY), List.of(0), 1), 0, 25);

    assertThat(scouting.interval(0).margin()).isCloseTo(2 * 5 / 5.0, within(1e-9));
    assertThat(scouting.interval(1)).isEqualTo(scouting.interval(0));
  }

  @Test
  void aReturnThatWasCutShortIsUnknownUntilTheRestIsScouted() {
    Scouting scouting = send(new Scouting(rules(COIN, 1), List.of(0), 1), 0, 3);
    assertThat(scouting.interval(0).known()).isFalse();

    send(send(send(scouting, 1, 4), 2, 1), 3, 1);
    assertThat(scouting.interval(0).margin()).isCloseTo(2 * 5 / 2.0, within(1e-9));
  }

  /** A random walk on five cells, which ends in the goal from the middle half of the time. */
  @ParameterizedTest
  @ValueSource(ints = {ScoutRules.NO_BATTERY, 6})
  void nineteenIntervalsInTwentyHoldTheTruth(int battery) {
    ScoutRules rules = rules("gamma = 1\nmap = 'H.....G'", battery);
    long held =
        IntStream.range(0, 400)
            .mapToObj(luck -> new Scouting(rules, List.of(3), luck))
            .filter(
                scouting -> {
                  IntStream.rangeClosed(1, 5).forEach(state -> send(scouting, state, 4));
                  return scouting.interval(3).known() && scouting.interval(3).covers(0.5);
                })
            .count();

    assertThat(held).isGreaterThan(368);
  }

  @Test
  void aCellsScoutsDoNotDependOnThoseSentElsewhere() {
    ProspectPuzzle puzzle = ProspectGenerator.generate(3, 1);
    int first = puzzle.routes().get(0);
    Scouting later = send(puzzle.begin(), puzzle.routes().get(1), 7);

    assertThat(send(later, first, 9).interval(first))
        .isEqualTo(send(puzzle.begin(), first, 9).interval(first));
  }

  @Property(tries = 27, seed = "1")
  void parIsInReachAndNeitherEvenSharesNorOneRouteWins(
      @ForAll @IntRange(min = 1, max = 9) int level, @ForAll int seed) {
    ProspectPuzzle puzzle = ProspectGenerator.generate(level, seed);
    ScoutStrategy reference = ScoutStrategy::reference;
    ScoutStrategy even = ScoutStrategy::even;

    assertThat(reference.proves(puzzle.begin(), puzzle.par())).isTrue();
    assertThat(even.proves(puzzle.begin(), puzzle.scouts())).isFalse();
    assertThat(puzzle.routes())
        .noneMatch(route -> send(puzzle.begin(), route, puzzle.scouts()).proved());
  }

  @Test
  void aSeedKeepsItsPuzzleForGood() {
    assertThat(
            IntStream.rangeClosed(1, 9)
                .mapToObj(level -> ProspectGenerator.generate(level, 7))
                .map(puzzle -> puzzle.par() + ":" + puzzle.luck() % 1000))
        .containsExactly(
            "13:-231", "15:740", "20:298", "19:-489", "31:-107", "32:45", "25:41", "28:997",
            "32:464");
  }
}
