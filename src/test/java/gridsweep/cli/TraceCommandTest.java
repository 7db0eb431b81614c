package gridsweep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import gridsweep.app.Event;
import gridsweep.app.TestPlayer;
import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Students' programs on the frozen lake, written here without the checker's code. */
class TraceCommandTest {
  private static final double GAMMA = 0.99;

  @TempDir Path folder;
  private Model lake;
  private final Random random = new Random(1);
  private final List<String> lines = new ArrayList<>();
  private DoubleUnaryOperator printed = x -> x;

  /** The first line whose number the planted slip has changed. */
  private int firstChanged;

  @BeforeEach
  void openLake() {
    lake = new Worlds(new FileDocuments(folder), Limits.DEFAULT).open("frozen-lake").model();
  }

  @ParameterizedTest
  @ValueSource(strings = {"double", "float", "decimals"})
  void soundProgramsAreRight(String digits) throws IOException {
    printed =
        x ->
            digits.equals("float")
                ? (float) x
                : digits.equals("double") ? x : Math.rint(x * 1e3) / 1e3;
    for (boolean inPlace : List.of(false, true)) {
      sweeps(inPlace, "");
      assertRight("value-iteration");
    }
    for (String method : List.of("q-learning", "sarsa")) {
      for (String step : List.of("constant", "visits", "falling")) {
        updates(method, step, "");
        assertRight(method);
      }
    }
    episodes("");
    assertRight("first-visit");
  }

  @ParameterizedTest
  @CsvSource({
    "value-iteration, last-outcome", "value-iteration, own-state",
        "value-iteration, reward-outside",
    "value-iteration, gamma-on-reward", "value-iteration, gamma-twice",
        "value-iteration, gamma-missing",
    "value-iteration, mean-for-max", "q-learning, done-ignored", "q-learning, same-action",
    "q-learning, sarsa-target", "q-learning, gamma-twice", "sarsa, done-ignored",
    "first-visit, last-visit", "first-visit, discount-from-start"
  })
  void aSlipIsLocatedAndNamed(String method, String slip) throws IOException {
    switch (method) {
      case "value-iteration" -> sweeps(false, slip);
      case "first-visit" -> episodes(slip);
      default -> updates(method, "constant", slip);
    }
    JsonNode verdict = check("--method " + method).json();
    assertThat(verdict.at("/first_wrong/line").asInt()).isPositive().isEqualTo(firstChanged);
    assertThat(verdict.at("/diagnoses/0/mistakes/0").asText()).isEqualTo(slip);
  }

  @ParameterizedTest
  @ValueSource(strings = {"constant", "visits"})
  void oneStrayNumberIsLocatedAndGetsNoName(String step) throws IOException {
    updates("q-learning", step, "stray");
    JsonNode verdict = check("").json();
    assertThat(verdict.at("/first_wrong/line").asInt()).isPositive().isEqualTo(firstChanged);
    assertThat(verdict.path("diagnoses")).isEmpty();
  }

  @Test
  void theRightNumberIsTheOneWorkedByHand() throws IOException {
    sweeps(false, "gamma-twice");
    Shell.Output output = check("");
    JsonNode wrong = output.json().path("first_wrong");
    assertThat(output.status()).isEqualTo(1);
    assertThat(wrong.path("state").asText()).isEqualTo("2,2");
    assertThat(wrong.path("given").asDouble()).isCloseTo(0.99 * 0.99 / 9, within(1e-12));
    assertThat(wrong.path("expected").asDouble()).isCloseTo(0.99 / 9, within(1e-12));
  }

  @Test
  void aHalfWrittenLineWaitsAndABadOneIsNamed() throws IOException {
    sweeps(false, "");
    Files.writeString(trace(), lines.get(0) + "\r\n\r\n{\"values\": [0, 0.");
    Shell.Output waiting = new Shell(folder).run("check frozen-lake trace.jsonl");
    assertThat(waiting.status()).isZero();
    assertThat(waiting.out()).contains("Line 3 is only half written");
    lines.set(4, "{\"values\": [1, 2]}");
    Shell.Output bad = check("");
    assertThat(bad.status()).isEqualTo(2);
    assertThat(bad.err()).contains("5", "2 entries", "16 states");
  }

  @Test
  void theLabFollowsAFileAndJumpsToItsFirstWrongLine() throws IOException {
    sweeps(false, "gamma-twice");
    Files.write(trace(), lines.subList(0, 1));
    TestPlayer player =
        TestPlayer.in("frozen-lake", folder).willType("watch trace.jsonl").send(new Event.Key(":"));
    await(player, "Right so far: 1 line", "line 1 · live");
    Files.write(trace(), lines.subList(1, 30), StandardOpenOption.APPEND);
    await(player.send(new Event.Key("r")), "line 0 of 30");
    await(
        player.send(new Event.Key("w")),
        "line 2 of 30",
        "V(2,2) is 0.1089, but should be 0.11",
        "γ is applied twice");
    sweeps(true, "");
    Files.write(trace(), lines.subList(0, 20));
    await(player.send(new Event.Key("Enter")), "Right so far: 20 lines");
  }

  @Test
  void thePythonModuleEndsAnExitInAStateOfItsOwn() {
    assertThat(new Shell(folder).run("export four-by-three --to python").out())
        .contains("actions = [\"up\", \"right\", \"down\", \"left\"]", "\"2,3\", \"end\"]")
        .contains("3: {0: [(1.0, 11, 1.0, True)], 1: [(1.0, 11, 1.0, True)]");
  }

  /** A watch never rests, so the screen is looked at until it shows the first of the texts. */
  private static void await(TestPlayer player, String... texts) {
    long deadline = System.nanoTime() + 30_000_000_000L;
    while (!player.screen().contains(texts[0]) && System.nanoTime() < deadline) {
      player.tick();
    }
    assertThat(player.screen()).contains(texts);
  }

  private void sweeps(boolean inPlace, String slip) {
    lines.clear();
    double[] v = new double[16];
    for (int sweep = 0; sweep < 30; sweep++) {
      double[] old = inPlace ? v : v.clone();
      for (int s = 0; s < 16; s++) {
        v[s] = lake.terminal(s) ? 0 : planted(backup(old, s, ""), backup(old, s, slip));
      }
      lines.add("{\"values\": " + list(v) + "}");
    }
  }

  private double backup(double[] v, int s, String slip) {
    double[] q = new double[4];
    for (int a = 0; a < 4; a++) {
      for (int o = 0; o < lake.outcomes(s, a); o++) {
        double p = lake.probability(s, a, o);
        double r = lake.reward(s, a, o);
        int next = lake.next(s, a, o);
        double ahead = lake.terminal(next) ? 0 : v[slip.equals("own-state") ? s : next];
        q[a] = slip.equals("last-outcome") ? 0 : q[a];
        q[a] += slip.equals("reward-outside") ? r + p * GAMMA * ahead : p * target(r, ahead, slip);
      }
    }
    return slip.equals("mean-for-max") ? Arrays.stream(q).sum() / 4 : max(q);
  }

  private static double target(double r, double ahead, String slip) {
    return switch (slip) {
      case "gamma-on-reward" -> GAMMA * (r + ahead);
      case "gamma-twice" -> r + GAMMA * GAMMA * ahead;
      case "gamma-missing" -> r + ahead;
      default -> r + GAMMA * ahead;
    };
  }

  /** Random moves from an optimistic start, with a time limit of 12 steps. */
  private void updates(String method, String step, String slip) {
    lines.clear();
    lines.add("{\"initial\": true, \"q\": 1}");
    double[][] q = new double[16][4];
    Arrays.stream(q).forEach(row -> Arrays.fill(row, 1));
    int[][] visits = new int[16][4];
    for (int episode = 0; episode < 200; episode++) {
      for (int t = 0, s = 0, a = random.nextInt(4); t < 12 && !lake.terminal(s); t++) {
        int o = random.nextInt(lake.outcomes(s, a));
        int next = lake.next(s, a, o);
        int b = random.nextInt(4);
        double r = lake.reward(s, a, o);
        double alpha =
            step.equals("visits")
                ? 1.0 / ++visits[s][a]
                : step.equals("falling") ? 0.5 * Math.pow(0.99, episode) : 0.37;
        double usual = method.equals("sarsa") ? q[next][b] : max(q[next]);
        double used =
            slip.equals("same-action")
                ? q[next][a]
                : slip.equals("sarsa-target") ? q[next][b] : usual;
        boolean done = lake.terminal(next);
        double target = target(r, done && !slip.equals("done-ignored") ? 0 : used, slip);
        target += slip.equals("stray") && lines.size() == 700 ? 0.2 : 0;
        q[s][a] += alpha * (planted(target(r, done ? 0 : usual, ""), target) - q[s][a]);
        lines.add(
            "{\"state\": %s, \"action\": %s, \"reward\": %s, \"next\": %s, \"done\": %s, \"q\": %s}"
                .formatted(s, a, r, next, done, printed.applyAsDouble(q[s][a])));
        s = next;
        a = b;
      }
    }
  }

  private void episodes(String slip) {
    lines.clear();
    double[] v = new double[16];
    int[] counts = new int[16];
    for (int episode = 0; episode < 500; episode++) {
      List<List<Integer>> steps = new ArrayList<>();
      for (int s = 0; !lake.terminal(s); ) {
        int a = random.nextInt(4);
        int o = random.nextInt(lake.outcomes(s, a));
        steps.add(List.of(s, a, (int) lake.reward(s, a, o)));
        s = lake.next(s, a, o);
      }
      List<Integer> states = steps.stream().map(move -> move.get(0)).toList();
      int last = steps.size() - 1;
      Set<Integer> seen = new HashSet<>(states);
      for (int s : seen) {
        int from =
            slip.equals("last-visit")
                ? states.lastIndexOf(s)
                : slip.isEmpty() ? states.indexOf(s) : 0;
        int prize = steps.get(last).get(2);
        double g =
            planted(
                prize * Math.pow(GAMMA, last - states.indexOf(s)),
                prize * Math.pow(GAMMA, last - from));
        v[s] += (g - v[s]) / ++counts[s];
      }
      lines.add("{\"episode\": " + steps + ", \"values\": " + list(v) + "}");
    }
  }

  private double planted(double right, double used) {
    if (firstChanged == 0 && Math.abs(right - used) > 1e-9) {
      firstChanged = lines.size() + 1;
    }
    return used;
  }

  private static double max(double[] row) {
    return Arrays.stream(row).max().orElseThrow();
  }

  private String list(double[] values) {
    return Arrays.toString(Arrays.stream(values).map(printed).toArray());
  }

  private Path trace() {
    return folder.resolve("trace.jsonl");
  }

  private Shell.Output check(String options) throws IOException {
    Files.write(trace(), lines);
    return new Shell(folder)
        .run(("check frozen-lake trace.jsonl --format json " + options).strip());
  }

  private void assertRight(String method) throws IOException {
    Shell.Output output = check("");
    assertThat(output.status()).as(output.out()).isZero();
    assertThat(output.json().path("method").asText()).isEqualTo(method);
  }

  @Test
  void aMeanThatDividesByTheEpisodesIsNoFallingStepSize() throws IOException {
    Files.writeString(
        folder.resolve("two.csv"),
        "state,action,next,probability,reward\na,go,end,1,1\nb,go,end,1,1\n");
    double[] values = new double[2];
    StringBuilder trace = new StringBuilder();
    for (int episode = 1; episode <= 30; episode++) {
      int state = episode % 2;
      values[state] += (1 - values[state]) / episode;
      trace.append(
          "{\"episode\": [[\"%s\", \"go\", 1]], \"values\": [%s, %s, 0]}\n"
              .formatted(state == 0 ? "a" : "b", values[0], values[1]));
    }
    Files.writeString(folder.resolve("mean.jsonl"), trace);
    Shell.Output output = new Shell(folder).run("check two.csv mean.jsonl --format json");
    assertThat(output.json().path("first_wrong").path("line").asInt()).isEqualTo(2);
    assertThat(output.out()).contains("number of episodes");
  }

  @Test
  void aTableThatNeverChangesGetsNoCause() throws IOException {
    String zeros = "{\"values\": [" + "0, ".repeat(47) + "0]}\n";
    Files.writeString(folder.resolve("stuck.jsonl"), zeros.repeat(25));
    Shell.Output output = new Shell(folder).run("check cliff-walking stuck.jsonl --format json");
    assertThat(output.status()).isEqualTo(1);
    assertThat(output.json().path("diagnoses")).isEmpty();
    assertThat(output.out()).contains("never changes");
  }
}
