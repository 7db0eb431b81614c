package gridsweep.feature.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.lab.Lab;
import gridsweep.lab.TestLabs;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.Method;
import gridsweep.solver.Work;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RaceTest {
  private static Race race(Lab lab) {
    return (Race) lab.activity().orElseThrow();
  }

  private static String table(Lab lab) {
    return lab.complete("status");
  }

  @Test
  void onTheCorridorReverseIsExactAfterOneSweepAndSynchronousAfterEleven() {
    Lab lab = TestLabs.in("corridor", "race synchronous reverse");
    assertThat(lab.complete("run")).isEqualTo("Finished. Exact first: reverse.");
    assertThat(race(lab).lanes())
        .allMatch(Lane::exact)
        .extracting(lane -> lane.experiment().rounds())
        .containsExactly(11L, 1L);
    // Eleven cells with four actions each: 11 backups and 44 lookups a sweep.
    assertThat(race(lab).lanes()).extracting(Lane::spent).containsExactly(605L, 55L);
  }

  @Test
  void opensOnThreeOrdersAndLeavesTheLabsRunAlone() {
    Lab lab = TestLabs.in("frozen-lake", "sweep 3", "race", "sweep 5");
    assertThat(race(lab).lanes())
        .extracting(Lane::name)
        .containsExactly("synchronous", "in-place", "prioritized");
    assertThat(TestLabs.after(lab, "back").position()).isEqualTo("sweep 3");
  }

  @Test
  void everyLaneGetsTheSameBudgetAndPaysForItsQueue() {
    Lab lab = TestLabs.in("frozen-lake-8x8", "race in-place prioritized sarsa", "spend 20000");
    assertThat(race(lab).lanes())
        .allSatisfy(l -> assertThat(l.spent()).isBetween(20_000L, 20_200L));
    Work prioritized = race(lab).lanes().get(1).experiment().work();
    assertThat(prioritized.queueOperations()).isPositive();
    assertThat(prioritized.backups())
        .isLessThan(race(lab).lanes().get(0).experiment().work().backups());
  }

  static Stream<String> methods() {
    return Methods.ALL.stream().map(Method::name);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void theResultDependsOnTheBudgetAloneAndUndoRetracesIt(String method) {
    String start = "race random " + method;
    Lab whole = TestLabs.in("frozen-lake", start, "spend 3000");
    Lab parts = TestLabs.in("frozen-lake", start, "spend 7", "spend 993", "spend 2000");
    assertThat(table(parts)).isEqualTo(table(whole));
    assertThat(table(TestLabs.after(parts, "sweep 9", "undo"))).isEqualTo(table(whole));
  }

  @Test
  void theJournalRunsTheSameRace() {
    Lab lab =
        TestLabs.in(
            "four-by-three", "race", "lane 4 policy-iteration/reverse", "unit lookups", "run");
    Lab again = TestLabs.in("four-by-three", lab.history().toArray(String[]::new));
    assertThat(table(again)).isEqualTo(table(lab));
    assertThat(race(again).over()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "race reverse, 'two, three or four'",
    "race revers random, reverse",
    "race sarsa/reverse random, order of its own"
  })
  void refusesAFieldThatCannotRun(String line, String cause) {
    assertThatThrownBy(() -> TestLabs.in("corridor", line)).hasMessageContaining(cause);
  }

  @Test
  void refusesAWorldWithNoAnswer() {
    assertThatThrownBy(() -> TestLabs.in("teleport-grid", "gamma 1", "race"))
        .hasMessageContaining("no true values");
  }
}
