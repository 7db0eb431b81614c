package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.lab.Lab;
import gridsweep.lab.TestLabs;
import gridsweep.lab.methods.ControlMethod;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.methods.PlanningMethod;
import gridsweep.lab.run.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A row of the catalogue is all that a method needs to be offered everywhere. */
class CatalogueTest {
  private final Shell shell = new Shell(Shell.REFERENCE);

  static Stream<String> names() {
    return Methods.ALL.stream().map(Method::name);
  }

  @Test
  void noTwoRowsShareAName() {
    assertThat(names()).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("names")
  void theLabAndTheRaceOfferIt(String name) {
    Lab lab = TestLabs.in("frozen-lake");
    assertThat(lab.commands().available())
        .filteredOn(row -> List.of("algorithm", "race").contains(row.name()))
        .hasSize(2)
        .allSatisfy(row -> assertThat(row.completions().get()).contains(name));
    assertThat(lab.complete("algorithm " + name)).startsWith(name + ": ");
    assertThat(lab.complete("race value-iteration " + name)).startsWith("On equal budgets");
  }

  @ParameterizedTest
  @MethodSource("names")
  void theCommandLineOffersIt(String name) {
    Method method = Methods.named(name).orElseThrow();
    if (method.equals(Methods.EVALUATION)) {
      assertThat(shell.run("evaluate corridor --policy random --sweeps 1").out())
          .contains("1 sweep");
      return;
    }
    String command =
        method instanceof PlanningMethod
            ? "solve"
            : method instanceof ControlMethod ? "learn" : "estimate";
    String episodes = method instanceof PlanningMethod ? "" : " --episodes 5";
    assertThat(shell.run(command + " --help").out().replaceAll("\\s", "")).contains(name);
    assertThat(shell.run("completion").out()).contains(name);
    Shell.Output output =
        shell.run(command + " corridor --format json --method " + name + episodes);
    assertThat(output.json().path("method").asText()).isEqualTo(name);
  }
}
