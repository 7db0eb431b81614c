package gridsweep.lab;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.command.CommandException;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TimelineTest {
  private static String snapshot(Lab lab) {
    Experiment experiment = lab.experiment();
    return Arrays.toString(experiment.values())
        + experiment.work()
        + experiment.run().description()
        + experiment.model().gamma()
        + lab.position();
  }

  static Stream<String> methods() {
    return Methods.ALL.stream().map(Method::name);
  }

  @Provide
  Arbitrary<List<String>> actions() {
    return Arbitraries.oneOf(
            Arbitraries.of(methods().map(name -> "algorithm " + name).toList()),
            Arbitraries.of("order", "order random", "gamma 0.9", "slip 0.5", "reset", "backup 2,2"),
            Combinators.combine(
                    Arbitraries.of("sweep", "step"), Arbitraries.integers().between(1, 9))
                .as((name, count) -> name + " " + count))
        .list()
        .ofMaxSize(12);
  }

  private static void attempt(Lab lab, String line) {
    try {
      lab.complete(line);
    } catch (CommandException refused) {
      assertThat(refused).hasMessageEndingWith(".");
    }
  }

  @Property(seed = "2", tries = 60)
  void undoAndRedoRetraceEveryAction(@ForAll("actions") List<String> lines) {
    Lab lab = TestLabs.in("frozen-lake");
    List<String> seen = new ArrayList<>(List.of(snapshot(lab)));
    for (String line : lines) {
      long before = lab.recording().timeline().now();
      attempt(lab, line);
      if (lab.recording().timeline().now() > before) {
        seen.add(snapshot(lab));
      }
    }
    for (int i = seen.size() - 2; i >= 0; i--) {
      assertThat(snapshot(TestLabs.after(lab, "undo"))).isEqualTo(seen.get(i));
    }
    for (String expected : seen.subList(1, seen.size())) {
      assertThat(snapshot(TestLabs.after(lab, "redo"))).isEqualTo(expected);
    }
  }

  @Property(seed = "3", tries = 40)
  void theJournalDoesItAllAgain(@ForAll("actions") List<String> lines) {
    Lab lab = TestLabs.in("frozen-lake");
    lines.forEach(line -> attempt(lab, line));
    TestLabs.after(lab, "undo", "sweep 3", "seek back", "backup", "undo");
    Lab again = TestLabs.in("frozen-lake", lab.history().toArray(String[]::new));
    assertThat(snapshot(again)).isEqualTo(snapshot(lab));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void seekingEqualsAFreshRun(String method) {
    String start = "algorithm " + method;
    Lab lab = TestLabs.in("frozen-lake-8x8", "order random", start, "sweep 30");
    for (int round : new int[] {7, 29, 1, 12}) {
      Lab fresh = TestLabs.in("frozen-lake-8x8", "order random", start, "sweep " + round);
      assertThat(snapshot(TestLabs.after(lab, "seek " + round))).isEqualTo(snapshot(fresh));
    }
  }

  @Test
  void seeksThroughCheckpointsInALargeWorld() {
    Lab lab = TestLabs.in("maze-100", "sweep 90", "order in-place", "sweep 90", "seek 130");
    Lab fresh = TestLabs.in("maze-100", "sweep 90", "order in-place", "sweep 40");
    assertThat(snapshot(lab)).isEqualTo(snapshot(fresh));
  }

  @Test
  void aNewActionGivesUpWhatWasUndone() {
    Lab lab = TestLabs.in("corridor", "sweep 2", "gamma 0.5", "undo", "sweep");
    assertThat(lab.complete("redo")).isEqualTo("There is nothing to redo.");
    assertThat(lab.world().model().gamma()).isEqualTo(0.9);
  }
}
