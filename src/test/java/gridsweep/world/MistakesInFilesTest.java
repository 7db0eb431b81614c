package gridsweep.world;

import static gridsweep.world.Samples.open;
import static gridsweep.world.Samples.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.io.Limits;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.world.format.PolicyReader;
import gridsweep.world.grid.Level;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A mistake in a file is refused or noted, and never changes the answer unseen. */
class MistakesInFilesTest {
  private static final String HEADER = "state,action,next,probability,reward";

  private static String oneAction(String... probabilities) {
    return HEADER
        + Stream.of(probabilities).map(p -> "\ns,a,s," + p + ",1").collect(Collectors.joining());
  }

  private static double value(World world) {
    return DynamicProgramming.solve(world.model()).value(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.999",
        "0.9999999",
        "1.001",
        "0.999 0.0001",
        "0.5 0.499",
        "0.3 0.3 0.3",
        "0.8 0.1 0.11",
        "0.8 0.1 0.05",
        "0.75 0.24",
        "0.3334 0.333 0.333",
        "1 0.0005",
        "1/3 0.666",
        "0.9 0.09 0.0095",
        "99.9%"
      })
  void aSumThatRoundingDoesNotExplainIsRefused(String probabilities) {
    String text = oneAction(probabilities.split(" "));
    assertThat(refusal("a.csv", text))
        .contains("state s, action a: the probabilities sum to", "--normalize");
    World rescaled =
        new Worlds(new Samples().with("a.csv", text), Limits.DEFAULT).normalizing().open("a.csv");
    assertThat(value(rescaled)).isCloseTo(100, within(1e-5));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.333 0.333 0.333",
        "0.33 0.33 0.33",
        "33.3% 33.3% 33.3%",
        "0.666 0.333",
        "0.167 0.167 0.167 0.5",
        "0.063 0.938",
        "1/3 0.667",
        "0.988 0.0123"
      })
  void aRoundedSumIsRescaledWithANote(String probabilities) {
    World world = open("a.csv", oneAction(probabilities.split(" ")));
    assertThat(value(world)).isCloseTo(100, within(1e-5));
    assertThat(world.notes()).singleElement().asString().contains("state s, action a", "rescaled");
  }

  @Test
  void anyDistributionThatAProgramRoundedIsRead() {
    Random random = new Random(1);
    for (int trial = 0; trial < 600; trial++) {
      double[] weights = random.doubles(2 + random.nextInt(5)).map(w -> w + 0.05).toArray();
      double sum = Arrays.stream(weights).sum();
      int digits = 4 + random.nextInt(13);
      List<Function<BigDecimal, Object>> styles =
          List.of(
              p -> p.setScale(digits, RoundingMode.HALF_EVEN),
              p -> p.round(new MathContext(digits)),
              p -> (double) p.floatValue());
      String[] written =
          Arrays.stream(weights)
              .mapToObj(w -> BigDecimal.valueOf(w / sum))
              .map(styles.get(trial % 3))
              .map(String::valueOf)
              .toArray(String[]::new);
      assertThat(open("a.csv", oneAction(written)).model().probability(0, 0, 0))
          .isCloseTo(1, within(1e-12));
    }
  }

  @Test
  void gymnasiumTablesAndPoliciesFollowTheSameRule() {
    assertThat(refusal("a.json", "[[[[0.999, 0, 1, false]]]]"))
        .contains("sum to 0.999", "--normalize");
    World world = open("a.csv", HEADER + "\ns,a,s,1,1\ns,b,s,1,0");
    Samples files = new Samples().with("p.csv", "state,action,probability,why\ns,a,0.999,x");
    assertThatThrownBy(() -> Samples.policy(world, files, "p.csv"))
        .hasMessageContaining("sum to 0.999");
    List<String> notes = new ArrayList<>();
    assertThat(PolicyReader.read(world, files, "p.csv", true, notes::add).probability(0, 0))
        .isEqualTo(1);
    assertThat(notes).containsExactly("p.csv: ignored the column \"why\".");
  }

  @ParameterizedTest
  @CsvSource({
    "tired,tierd",
    "tired,tred",
    "tired,tirred",
    "tired,tyred",
    "low,lwo",
    "high,hig",
    "state_3,stat_3",
    "s1,s01",
    "in bed,in_bed"
  })
  void aMisspeltNextStateIsRefused(String meant, String typed) {
    assertThat(
            refusal("a.csv", HEADER + "\nrested,go," + typed + ",1,0\n" + meant + ",go,rested,1,0"))
        .contains('"' + typed + "\" has no rows, but \"" + meant + '"');
  }

  @ParameterizedTest
  @CsvSource({
    "s9,s1,s10",
    "state12,state5,state21",
    "room A,hall,room B",
    "roomA,hall,roomB",
    "home,work,hole",
    "HHHHT,HHHHH,HHHTT",
    "A,B,C",
    "active,new,inactive",
    "x1,x2,x-1"
  })
  void anotherTerminalIsNoted(String first, String second, String terminal) {
    World world =
        open(
            "a.csv",
            String.format("%s\n%s,go,%s,1,0\n%3$s,go,%s,1,0", HEADER, first, second, terminal));
    assertThat(world.notes())
        .startsWith("a.csv: \"" + terminal + "\" has no rows, and so is terminal.");
  }

  @Test
  void aMisspeltStateThatNothingLeadsToIsNoted() {
    assertThat(open("a.csv", HEADER + "\ntired,work,tired,1,0\ntierd,sleep,tired,1,5").notes())
        .containsExactly(
            "a.csv: nothing leads to \"tierd\", which may be a misspelling of \"tired\".");
  }

  @Test
  void columnsThatChangeTheAnswerAreReadAndTheOthersAreNoted() {
    assertThat(value(open("a.csv", HEADER + ",end\ns,a,s,1,1,true"))).isEqualTo(1);
    assertThat(value(open("a.csv", HEADER + ",gamma\ns,a,s,1,1,0.5"))).isCloseTo(2, within(1e-6));
    assertThat(refusal("a.csv", HEADER + ",Discount\ns,a,s,1,1,0.5\ns,b,s,1,1,0.9"))
        .contains("line 3", "one discount");
    assertThat(open("a.csv", "gamma = 0.9\n" + HEADER + ",Cost,,why\ns,a,s,1,1,5,,").notes())
        .containsExactly(
            "a.csv: ignored the columns \"Cost\", \"column 7\", \"why\".",
            "a.csv: ignored the title \"gamma = 0.9\"; a discount goes in a column \"gamma\".");
  }

  @ParameterizedTest
  @CsvSource({"G,terminal", "H,terminal", "S,start", "'\"#\"',wall"})
  void aTileThatReplacesABuiltInOneMustSayWhatItKeeps(String tile, String key) {
    String level = "map = 'SGH#'\n[tiles]\n" + tile + " = { enter = 10";
    assertThat(refusal("a.toml", level + " }"))
        .contains("line 3", key + " = true", key + " = false");
    Level spelledOut = Level.parse(level + ", " + key + " = false }", "a.toml");
    assertThat(spelledOut.toToml()).contains(key + " = false");
    assertThat(Level.parse("# again\n" + spelledOut.toToml(), "a.toml")).isEqualTo(spelledOut);
  }

  @Test
  void aLevelThatVersion1SavedKeepsItsMeaning() {
    String saved = "gamma = 0.99\nmap = \"\"\"\nS.G\n\"\"\"\n\n[tiles]\nG = { enter = 10 }\n";
    assertThat(value(open("a.toml", saved))).isCloseTo(9.9 / (1 - 0.99 * 0.99), within(1e-5));
  }

  @Test
  void aTileThatCanHaveNoEffectIsNoted() {
    assertThat(
            open(
                    "a.toml",
                    "map = 'SGx'\n[tiles]\ng = { exit = 5 }\nx = { terminal = true, leave = 2 }")
                .notes())
        .containsExactly(
            "The tile \"g\" is not on the map, which has \"G\".",
            "The tile \"x\" never pays its \"leave\", since no move leaves it.");
  }
}
