package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the whole program against answers that SciPy worked out. */
class ReferenceAnswersTest {
  private static final List<String> ORDERS =
      List.of("synchronous", "in-place", "prioritized", "reverse", "random");
  private static final List<String> METHODS =
      List.of("value-iteration", "policy-iteration", "modified-policy-iteration", "q-iteration");

  private final Shell shell = new Shell(Shell.REFERENCE);

  @TestFactory
  Stream<DynamicTest> everyCase() throws IOException {
    return cases().map(answer -> test(answer, ""));
  }

  @TestFactory
  Stream<DynamicTest> everyMethodInEveryOrder() throws IOException {
    return cases()
        .filter(
            answer -> command(answer).matches("solve \\S+") && answer.path("values").size() <= 25)
        .flatMap(
            answer ->
                METHODS.stream()
                    .flatMap(
                        m ->
                            ORDERS.stream()
                                .map(o -> test(answer, " --method " + m + " --order " + o))));
  }

  @TestFactory
  Stream<DynamicTest> everyMethodOnTheLargerWorlds() throws IOException {
    return cases()
        .filter(
            answer ->
                command(answer).matches("solve (?!car-rental)\\S+")
                    && answer.path("values").size() > 25)
        .flatMap(answer -> METHODS.stream().map(method -> test(answer, " --method " + method)));
  }

  @TestFactory
  Stream<DynamicTest> theMethodsThatSample() throws IOException {
    return cases()
        .filter(
            answer -> command(answer).matches("solve \\S+") && answer.path("values").size() <= 70)
        .flatMap(
            answer -> Stream.of(test(answer, " --method rtdp"), test(answer, " --method fitted")));
  }

  @TestFactory
  Stream<DynamicTest> evaluationInEveryOrder() throws IOException {
    return cases()
        .filter(
            answer ->
                command(answer).matches("evaluate \\S+ --policy random")
                    && answer.path("values").size() <= 25)
        .flatMap(answer -> ORDERS.stream().map(order -> test(answer, " --order " + order)));
  }

  private static Stream<JsonNode> cases() throws IOException {
    List<JsonNode> cases = new ArrayList<>();
    for (String line : Files.readAllLines(Shell.REFERENCE.resolve("answers.jsonl"))) {
      cases.add(Shell.JSON.readTree(line));
    }
    return cases.stream();
  }

  private static String command(JsonNode answer) {
    return answer.path("command").asText();
  }

  private DynamicTest test(JsonNode answer, String options) {
    String command = command(answer) + options;
    return DynamicTest.dynamicTest(command, () -> compare(command, answer));
  }

  private void compare(String command, JsonNode answer) {
    Shell.Output output = shell.run(command + " --format json");
    assertThat(output.status()).as(output.err()).isZero();
    JsonNode result = output.json();
    boolean table = command.contains("--sweeps");
    assertThat(table || result.path("converged").asBoolean()).as("converged").isTrue();
    double allowed = 1e-9 + (table ? 0 : result.path("error_bound").asDouble());
    assertThat(allowed).isLessThan(1.01e-6);
    assertThat(result.path("states")).hasSize(answer.path("values").size());
    for (JsonNode state : result.path("states")) {
      String name = state.path("state").asText();
      if (command.endsWith("rtdp") && state.path("value").isNull()) {
        assertThat(result.path("start_value").isNumber()).isTrue();
        continue;
      }
      double expected = answer.path("values").required(name).asDouble();
      // The reference has its own rounding: 2e-8 in the values of cliff-walking's random policy.
      assertThat(state.path("value").asDouble())
          .as(name)
          .isCloseTo(expected, within(allowed + 1e-12 * Math.abs(expected)));
      JsonNode best = answer.path("actions").path(name);
      if (!best.isEmpty()) {
        // Real-time DP cannot vouch for a tie that leads where it has not been.
        assertThat(state.path("actions")).as(name).isSubsetOf(best);
        if (!command.endsWith("rtdp")) {
          assertThat(state.path("actions")).as(name).hasSameSizeAs(best);
        }
        assertThat(best).as(name).contains(state.path("action"));
      }
    }
  }
}
