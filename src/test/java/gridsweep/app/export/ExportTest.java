package gridsweep.app.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.app.TestPlayer;
import gridsweep.app.assembly.Repl;
import gridsweep.feature.Labs;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.view.theme.Look;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
  @TempDir Path folder;

  private void run(String world, String... lines) {
    UserContext host = TestLabs.host(folder);
    Look light = new Look(Look.Colours.INDEXED, true, false);
    Repl repl =
        new Repl(
            Labs.open(host, host.worlds().open(world)),
            new PrintWriter(Writer.nullWriter()),
            light);
    List.of(lines).forEach(repl::execute);
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  @Test
  void aRaceIsExportedAndNotTheLabBehindIt() throws IOException {
    TestPlayer.in("corridor", folder)
        .enter("race sarsa q-learning", "sweep 30", "export r.svg", "chart r.csv", "export r.md");
    assertThat(read("r.svg")).contains(">sarsa<", ">q-learning<", ">true error against work<");
    assertThat(read("r.csv")).startsWith("lane,rounds,").contains("\nsarsa,1,", "\nq-learning,1,");
    assertThat(read("r.md")).contains("| sarsa |", "| q-learning |");
  }

  @Test
  void soAreRoundsChangesAndTheVarianceLab() throws IOException {
    run("four-by-three", "rounds", "export r.csv", "changes step-reward", "export c.csv");
    assertThat(read("r.csv")).contains("π0,", "values of π", "0.7053", "up,left,left,left");
    assertThat(read("c.csv")).contains("-1.6497", "-0.0221");
    run("frozen-lake", "policy optimal", "variance", "chart v.csv", "export v.svg");
    assertThat(read("v.csv")).startsWith("episodes,exact,").contains("\n100000,0.5420");
    assertThat(read("v.svg")).contains(">σ/√N<");
  }

  @Test
  void anExportInFogGivesNothingAway() throws IOException {
    run("frozen-lake", "run", "play fog", "export p.csv", "export p.svg");
    assertThat(read("p.csv")).contains("3,?,?,?,?").doesNotContain("0.54");
    assertThat(read("p.svg")).doesNotContain("0.54", "hole");
  }

  @Test
  void aChartIsWrittenInTheFormatOfItsName() throws IOException {
    run("corridor", "run", "chart a.svg");
    assertThat(read("a.svg")).startsWith("<svg").contains(">backups<");
    assertThatThrownBy(() -> run("corridor", "chart a.png")).hasMessageContaining(".svg");
    assertThatThrownBy(() -> run("corridor", "rounds", "chart b.csv"))
        .hasMessageContaining("no chart");
  }

  @Test
  void aLightThemeGivesALightPicture() throws IOException {
    run("corridor", "export a.svg");
    assertThat(read("a.svg")).contains("#ffffff").doesNotContain("#14161b", "#dddddd");
  }

  @ParameterizedTest
  @ValueSource(strings = {"four-by-three", "blackjack", "gambler", "student", "random-walk"})
  void everyPageIsAWellFormedDrawing(String world) throws Exception {
    for (String page :
        List.of("sweep", "view q", "play", "edit arrows", "race", "rounds", "compare")) {
      run(world, page, "export force a.svg");
      DocumentBuilderFactory.newInstance()
          .newDocumentBuilder()
          .parse(folder.resolve("a.svg").toFile());
      assertThat(read("a.svg")).as(page).contains("<path").doesNotContain("NaN", "monospace");
    }
  }

  @Test
  void framesShowEachSweepAndLeaveTheRunWhereItWas() throws IOException {
    run(
        "small-gridworld",
        "algorithm evaluate",
        "sweep 3",
        "step 2",
        "export a.svg",
        "frames f.svg",
        "export b.svg");
    assertThat(read("f-0001.svg")).contains("sweep 1<", ">-1.00<").doesNotContain(">-1.75<");
    assertThat(read("f-0002.svg")).contains("sweep 2<", ">-1.75<");
    assertThat(folder.resolve("f-0000.svg")).exists();
    assertThat(folder.resolve("f-0004.svg")).doesNotExist();
    assertThat(read("b.svg")).isEqualTo(read("a.svg")).contains("sweep 3 + 2<");
    assertThatThrownBy(() -> run("corridor", "sweep", "frames f.svg"))
        .hasMessageContaining("f-0000.svg exists");
  }

  @Test
  void movesAreArrowsInPrint() throws IOException {
    run("four-by-three", "run", "view policy", "export p.md", "export p.tex");
    assertThat(read("p.md")).contains("| 2 | ↑ | ← | ← | ← |");
    assertThat(read("p.tex")).contains("2 & $\\uparrow$ & $\\leftarrow$");
  }

  @Test
  void namesPrintAsTyped() {
    List<List<String>> table = List.of(List.of("a<b", "x|y", "α", "$5", "~~x~~", "a--b", "中"));
    assertThat(TableFormats.markdown(table))
        .startsWith("| a\\<b | x\\|y | α | \\$5 | \\~\\~x\\~\\~ | a--b | 中 |");
    assertThat(LatexTable.of(table))
        .startsWith("\\providecommand")
        .contains("a\\textless{}b & x\\textbar{}y & $\\alpha$ & \\$5 & ", "a-{}-b", "{中}{4E2D}");
  }
}
