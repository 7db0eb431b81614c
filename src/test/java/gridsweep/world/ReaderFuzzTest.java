package gridsweep.world;

import static gridsweep.world.Samples.open;
import static gridsweep.world.Samples.refusal;
import static gridsweep.world.Samples.table;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.Limits;
import gridsweep.text.PlainText;
import gridsweep.world.grid.Level;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Damaged files give a world or a plain refusal. For a long run, set {@code -Dfuzz.files=N}. */
class ReaderFuzzTest {
  private static final int FILES = Integer.getInteger("fuzz.files", 1500);
  private static final World POLICY_WORLD = open("a.txt", "SF\nHG");
  private static final List<String> PIECES =
      List.of(
          "\"",
          "'",
          "\"\"\"",
          "\n",
          "\r",
          "\t",
          " ",
          ",",
          ";",
          "[",
          "]",
          "{",
          "}",
          "=",
          ".",
          "-",
          "#",
          "\\",
          "/",
          "0",
          "1",
          "%",
          "1e999",
          "1e-999",
          "1e99999999999",
          "1e308",
          "99999999999999999999",
          "nan",
          "-inf",
          "null",
          "true",
          "1979-05-27",
          "0x",
          "\\u001b",
          "\\ud800",
          "\\UFFFFFFFF",
          "\u001b",
          "\0",
          "\ufeff",
          "é",
          "ß",
          "🧱",
          "S",
          "G",
          "[[tiles]]");
  private static final Map<String, String> SEEDS =
      Map.of(
          "level.toml",
              """
          title = "A level"
          gamma = 0.9
          step_reward = -0.04
          bump_reward = -1
          slip = { left = "1/3", right = 0.1, back = 0.1, stay = 0.1 }
          wind = [0, 1, 2]
          diagonals = true
          map = '''
          S#j
          c+G
          '''
          [tiles]
          j = { jump = "S+", leave = 2 }
          c = { enter = -9, send = "S" }
          "+" = { exit = 1 }
          """,
          "model.toml",
              """
          start = { a = 0.5, b = "1/2" }
          layout = "a . b"
          [parameters]
          p = { value = 0.5, min = 0, max = 1 }
          [states]
          a.go = [["p", "b", "2 * p"], ["1 - p", "c", -1, true]]
          b = [[1, "a", 0]]
          c = {}
          """,
          "arrays.json",
              "{\"states\": [\"a\", \"b\"], \"P\": [[[0.5, 0.5], null], [[0, 1], [1, 0]]], \"R\": [[1, 0], [2, 3]]}",
          "table.py",
              "P = {(0, 1): {'go': [(np.float64(1.0), (0, 1), -1, False)]}}  # a loop\ngamma = 0.9\n",
          "map.txt", "SFFF\nFH.#\nHFFG\n",
          "list.txt", "desc = [\n 'SFF', # top\n [b'F', b'H', b'G']]",
          "table.json",
              "{\"0\": {\"0\": [[0.5, 1, -1, false], [0.5, 0, 2.5, true]]}, \"1\": {\"go\": [[1, \"0\", 0, false]]}}",
          "table.csv",
              "state,action,next,probability,reward,done\n2,go,1,0.5,-1,false\n2,go,\"0,1\",1/2,2.5,true\n1,go,2,1,0,\n",
          "table.tsv",
              "Title\r\nstate\taction\tnext\tprobability\treward\r\na\tgo\tb\t0,5\t1.000,5\r\na\tgo\ta\t0,5\t1\r\n",
          "policy.csv",
              "state,action,probability\n\"0,0\",up,0.5\n\"0,0\",left,0.5\n\"0,1\",down,1\n");

  static Set<String> seeds() {
    return SEEDS.keySet();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aDamagedFileIsReadOrRefused(String name) {
    Random random = new Random(name.hashCode());
    int accepted = 0;
    for (int i = 0; i < FILES; i++) {
      byte[] file = damage(SEEDS.get(name), random);
      try {
        read(name, new Samples().with(name, file));
        accepted++;
      } catch (BadInputException refusal) {
        assertThat(refusal.getMessage()).startsWith(name).doesNotContain("Exception", "java.");
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(new String(file, UTF_8), e);
      }
    }
    assertThat(accepted).isBetween(1, FILES - 1);
  }

  private static void read(String name, Documents documents) {
    if (name.startsWith("policy")) {
      assertThat(Samples.policy(POLICY_WORLD, documents, name).probability(0, 0))
          .isBetween(0.0, 1.001);
      return;
    }
    World world = new Worlds(documents, Limits.DEFAULT).open(name);
    String shown = world.title() + table(world);
    assertThat(shown).isEqualTo(PlainText.clean(shown));
    world
        .level()
        .ifPresent(level -> assertThat(Level.parse(level.toToml(), "saved")).isEqualTo(level));
    world
        .with("gamma", 0.5)
        .toToml()
        .ifPresent(text -> assertThat(table(open("saved.toml", text))).isEqualTo(table(world)));
  }

  private static byte[] damage(String seed, Random random) {
    StringBuilder text = new StringBuilder(seed);
    for (int edits = 1 + random.nextInt(3); edits > 0 && text.length() > 0; edits--) {
      int from = random.nextInt(text.length());
      int to = Math.min(text.length(), from + random.nextInt(random.nextInt(8) == 0 ? 60 : 4));
      switch (random.nextInt(3)) {
        case 0 -> text.delete(from, to);
        case 1 -> text.replace(from, to, PIECES.get(random.nextInt(PIECES.size())));
        default -> text.insert(random.nextInt(text.length()), text.substring(from, to));
      }
    }
    byte[] bytes = text.toString().getBytes(UTF_8);
    if (bytes.length > 0 && random.nextInt(10) == 0) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    }
    return bytes;
  }
}
