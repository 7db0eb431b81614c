package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.app.assembly.Repl;
import gridsweep.command.Confirmation;
import gridsweep.feature.Labs;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.view.theme.Look;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplTest {
  private static final Look DARK = new Look(Look.Colours.TRUE, true, true);

  @TempDir Path folder;

  private String run(String world, String... lines) {
    StringWriter out = new StringWriter();
    UserContext host = TestLabs.host(folder);
    Repl repl = new Repl(Labs.open(host, host.worlds().open(world)), new PrintWriter(out), DARK);
    for (String line : lines) {
      repl.execute(line);
    }
    return out.toString();
  }

  @Test
  void trueValuesThatWereInterruptedAreFoundAgain() {
    StringWriter out = new StringWriter();
    Repl repl = new Repl(TestLabs.in("maze-100"), new PrintWriter(out), DARK);
    Thread.currentThread().interrupt();
    repl.execute("status");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(out.toString()).contains("stopped");
    repl.execute("sweep");
    repl.execute("status");
    assertThat(out.toString()).containsPattern("from the true values: \\d");
  }

  @Test
  void printsTheTextbookTable() {
    assertThat(run("small-gridworld", "algorithm evaluate", "sweep 2", "values"))
        .contains("0   0.0000  -1.7500  -2.0000  -2.0000");
  }

  @Test
  void aWrittenHistoryLeadsToTheSameValues() {
    String first =
        run("frozen-lake", "slip 0.4", "run", "undo", "step 50", "history h.txt", "values");
    String table = first.substring(first.indexOf("Wrote h.txt.") + "Wrote h.txt.".length());
    assertThat(run("corridor", "script h.txt", "values")).endsWith(table);
  }

  @Test
  void anOpenedScriptWritesNothingAndNamesItsBadLine() throws IOException {
    Files.writeString(folder.resolve("mine.csv"), "mine");
    Files.writeString(folder.resolve("s.txt"), "\uFEFFexport force mine.csv\r\n\r\nswep\r\n");
    assertThatThrownBy(() -> run("corridor", "script s.txt"))
        .hasMessageContaining("s.txt, line 3")
        .hasMessageContaining("sweep?");
    assertThat(folder.resolve("mine.csv")).hasContent("mine");
  }

  @Test
  void aScriptOnScreenGoesLineByLineWithItsCaptions() throws IOException {
    Files.writeString(
        folder.resolve("s.txt"), "# Watch the goal.\nsweep\nsweep 4\norder reverse\n");
    TestPlayer player = TestPlayer.in("corridor", folder).enter("script s.txt").press("n");
    assertThat(player.screen()).contains("Watch the goal.", "sweep 1");
    assertThat(player.press("N").lines().get(0)).contains("reverse", "sweep 5");
  }

  @Test
  void exportsTablesPicturesAndTheChart() {
    run(
        "four-by-three",
        "run",
        "export v.md",
        "export v.tex",
        "export v.csv",
        "export v.svg",
        "chart c.csv");
    assertThat(folder.resolve("v.md")).content().contains("| 1 | 0.762 | # | 0.660 | -1.000 |");
    assertThat(folder.resolve("v.tex"))
        .content()
        .contains("1 & 0.762 & \\# & 0.660 & $-1.000$ \\\\");
    assertThat(folder.resolve("v.csv")).content().contains(",-1.0000000000").doesNotContain("'");
    assertThat(folder.resolve("v.svg")).content().contains("<svg", "0.705");
    assertThat(folder.resolve("c.csv")).content().contains("0,0,0,0,1.0,false");
    assertThatThrownBy(() -> run("corridor", "export v.md")).isInstanceOf(Confirmation.class);
  }
}
