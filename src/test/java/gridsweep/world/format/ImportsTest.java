package gridsweep.world.format;

import static gridsweep.world.Samples.open;
import static gridsweep.world.Samples.outcomes;
import static gridsweep.world.Samples.refusal;
import static gridsweep.world.Samples.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Samples;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import gridsweep.world.board.Terrain;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportsTest {
  private static final String HEADER = "state,action,next,probability,reward\n";
  private static final String CLEAN = HEADER + "café,go,café,0.25,-1.5\ncafé,go,end,0.75,1500\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\ufeffstate,action,next,probability,reward\r\ncafé,go,café,0.25,-1.5\r\ncafé,go,end,0.75,1500\r\n",
        "My model, week 3\n\n State ;ACTION;Next State;Prob;Reward;;\n;;;;\ncafé;go;café;0,25;−1,5;;\n\ncafé;go;end;0,75;1.500,00",
        "reward\tnote\tprobability\tnext\taction\tstate\n-1.5\t\t25%\tcafe\u0301\tgo\tcafé\n1.5e3\tx\t3/4\tend\tgo\tcafé\n",
        "sep=,\r,state,action,next,probability,reward\r0, \"café\", go, café, \"0,25\",\"-1,5\"\r1,café,go,end,\"0,75\",1500",
        "```csv\nstate,action,next,probability,reward\ncafé,go,café,0.25,-1.5\ncafé,go,end,0.75,1500\n```\n",
        "state,action,next,probability,reward,Done\ncafé,go,café,0.125,-1.5,FALSE\ncafé,go,end,0.75,1500,\ncafé,go,café,0.125,-1.5,0"
      })
  void aTableAsPeopleSaveItIsTheSameModel(String text) {
    assertThat(table(open("a.CSV", text))).isEqualTo(table(open("b.csv", CLEAN)));
    assertThat(outcomes(open("a.csv", text), "café", "go"))
        .containsExactly("café 0.250 -1.5", "end 0.750 1500");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      a,go,b,0.5,1~a,go,c,0.4,1| state a, action go: the probabilities sum to 0.9
      a,go,b,1,1~~a,stop,b,one,1| line 4: the column "probability" takes a number, not "one"
      a,go,b,1| line 2: the column "reward" takes a number, not an empty cell
      a,go,b,0,5,1| line 2: the row has more cells than the header's 5
      a,go,,1,1| line 2: the column "next" takes a name
      a,go,b,1,"1,500"| line 2: "1,500" can be read in two ways
      Home,go,home,1,1| the next state "home" has no rows, but "Home" has
      café,go,cafe,1,1| the next state "cafe" has no rows, but "café" has
      1,go,1.0,1,1| the next state "1.0" has no rows, but "1" has
      a,go,"b,1,1| line 2: a quote is out of place
      ~| the table has no rows
      """)
  void aFaultyTableIsRefusedWithItsPlace(String rows, String message) {
    assertThat(refusal("a.csv", HEADER + rows.replace('~', '\n')))
        .startsWith("a.csv")
        .contains(message);
  }

  @Test
  void aStrayQuoteIsReportedOnOneLineOnly() {
    assertThat(refusal("a.csv", HEADER + "a,go,b,1,1\nb,\"go,c,1,1\n"))
        .contains("line 3")
        .containsOnlyOnce("line");
  }

  @Test
  void aMisspeltColumnIsNotIgnored() {
    assertThat(refusal("a.csv", "state,action,next,probabilty,reward\n"))
        .contains("no column \"probability\"", "\"probabilty\"");
    assertThat(refusal("a.csv", "state,action,next,probability,reward,doen\n"))
        .contains("did you mean \"done\"?");
  }

  @Test
  void textInAnotherEncodingIsRefusedWithAdvice() {
    Worlds worlds =
        new Worlds(
            new Samples().with("a.csv", CLEAN.getBytes(StandardCharsets.ISO_8859_1)),
            Limits.DEFAULT);
    assertThatThrownBy(() -> worlds.open("a.csv")).hasMessageContaining("not UTF-8");
  }

  @Test
  void numberedStatesAreLaidOutInTheirOrder() {
    World world =
        open("a.csv", HEADER + "10,go,2,1,0\n1,go,10,1,3\n").withColumns(2).withStart("10");
    assertThat(world.model().stateName(world.board().stateAt(0, 0, 1))).isEqualTo("2");
    assertThat(world.board().terrain(0, 1, 0)).isEqualTo(Terrain.START);
    assertThat(world.board().terrain(0, 1, 1)).isEqualTo(Terrain.VOID);
    assertThat(outcomes(world, "1", "go")).containsExactly("10 1.000 3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\ufeffsfff\r\nfhfh\r\n\r\nF F F H\r\nHFFG",
        "[\"SFFF\", \"FHFH\", \"FFFH\", \"HFFG\"]",
        "desc = [\n  'SFFF',  # it's the start\n  'FHFH',\n  'FFFH',\n  'HFFG',\n]\n",
        "[[b'S' b'F' b'F' b'F']\n [b'F' b'H' b'F' b'H']\n [b'F' b'F' b'F' b'H']\n [b'H' b'F' b'F' b'G']]"
      })
  void aBareMapIsAFrozenLake(String text) {
    assertThat(table(open("lake.txt", text))).isEqualTo(table(Worlds.builtIn("frozen-lake")));
  }

  @Test
  void aJsonListOfRowsIsABareMap() {
    assertThat(table(open("lake.json", "[\"SF\", \"HG\"]")))
        .isEqualTo(table(open("lake.txt", "SF\nHG")));
    assertThat(refusal("lake.txt", "[\n'SF',\n'HX']"))
        .contains("line 3: at 1,1 of the map, unknown character \"X\"");
  }

  @Test
  void nothingIsEarnedAfterDoneUnlessItIsIgnored() {
    World world =
        open("a.json", "[[[[1.0, 1, 5, true]]], [[[1.0, 1, 1, false]]]]").with("gamma", 0.5);
    assertThat(outcomes(world, "0", "0")).containsExactly("end 1.000 5");
    assertThat(DynamicProgramming.solve(world.ignoringDone().orElseThrow()).value(0))
        .isCloseTo(6, within(1e-6));
    assertThat(open("a.csv", CLEAN).ignoringDone()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {"0": {"1": [[1.0, | json.dump stops at a NumPy number
      {"0": {"1": [[1.0, 7, 0, false]]}}| the next state "7" is not in the table
      {"0": {"1": [[0.5, 0, 0, false]]}}| state 0, action 1: the probabilities sum to 0.5
      {"0": {"1": [1.0, 0, 0, false]}}| state 0, action 1: expected an outcome
      {"0": {"1": [[1.0, 0, NaN, false]]}}| expected a number for the reward
      {"0": {}, "0": {}}| Duplicate
      {0: {0: [(1.0, 0, 0, Maybe)]}}| done must be true or false
      """)
  void aFaultyGymnasiumTableIsRefusedWithItsPlace(String text, String message) {
    assertThat(refusal("a.json", text)).startsWith("a.json").contains(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "four-by-three",
        "frozen-lake",
        "poole-grid",
        "cliff-walking",
        "gambler",
        "blackjack"
      })
  void anExportReadsBackToTheSameValues(String name) throws IOException {
    Model model = Worlds.builtIn(name).model();
    Solution expected = DynamicProgramming.solve(model);
    for (World copy : exports(model)) {
      Solution actual = DynamicProgramming.solve(copy.model().withGamma(model.gamma()));
      assertThat(copy.model().states()).isEqualTo(model.states());
      for (int state = 0; state < model.states(); state++) {
        assertThat(actual.value(copy.state(model.stateName(state))))
            .isCloseTo(expected.value(state), within(2e-6));
      }
    }
  }

  @Test
  void aTerminalThatNothingReachesIsExportedToo() throws IOException {
    assertThat(exports(open("a.txt", "SG#H").model()))
        .allSatisfy(copy -> assertThat(table(copy)).containsOnlyKeys("0,0", "0,1", "0,3"));
  }

  @Test
  void namesLikeFormulasAreDisarmedAndReadBack() throws IOException {
    Model model =
        Model.builder()
            .add("=1+1", "-5", "'@x", 1, -2)
            .add("'@x", "+a,\"b\"", "=1+1", 1, 0)
            .build();
    StringWriter csv = new StringWriter();
    ModelWriter.csv(model, csv);
    assertThat(csv.toString()).contains("\n'=1+1,-5,''@x,1.0,-2.0,false\n");
    assertThat(exports(model))
        .allSatisfy(
            copy -> assertThat(outcomes(copy, "'@x", "+a,\"b\"")).containsExactly("=1+1 1.000 0"));
  }

  @Test
  void controlCharactersNeverReachANameOrATitle() {
    assertThat(table(open("a.csv", HEADER + "a\u001b[2J,go,b\u009b,1,0")))
        .containsOnlyKeys("a[2J", "b");
    assertThat(open("a.toml", "title = \"a\\u001b[2J\"\nmap = 'SG'").title()).isEqualTo("a[2J");
  }

  private static List<World> exports(Model model) throws IOException {
    StringWriter csv = new StringWriter();
    StringWriter json = new StringWriter();
    ModelWriter.csv(model, csv);
    ModelWriter.gymnasium(model, json);
    return List.of(open("copy.csv", csv.toString()), open("copy.json", json.toString()));
  }
}
