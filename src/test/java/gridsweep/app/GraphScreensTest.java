package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Worlds with no map: the graph, the list, the chart, the backup diagram and the racetrack. */
class GraphScreensTest {
  @TempDir Path folder;

  private TestPlayer inTable(int states, IntFunction<String> rows) throws IOException {
    Files.writeString(
        folder.resolve("own.csv"),
        IntStream.range(0, states)
            .mapToObj(rows)
            .collect(Collectors.joining("\n", "state,action,next,probability,reward\n", "\n")));
    return TestPlayer.in("own.csv", folder);
  }

  @Test
  void theRobotShowsItsStatesActionsChancesAndRewards() {
    assertThat(TestPlayer.in("recycling-robot").press("Tab").enter("sweep 300").screen())
        .contains("high", "23.62", "low", "21.26", "● search", "● wait", "● recharge")
        .contains("0.7 +3", "0.3 +3", "0.6 +3", "0.4 -3");
  }

  @Test
  void aChangedParameterChangesTheEdges() {
    assertThat(TestPlayer.in("recycling-robot").enter("set beta 0.9").screen())
        .contains("0.9 +3", "0.1 -3")
        .doesNotContain("0.4 -3");
  }

  @Test
  void keysAndClicksSelectNodes() {
    TestPlayer player = TestPlayer.in("student").click("class2");
    assertThat(player.screen()).contains("backup of class2");
    assertThat(player.press("Right").screen()).contains("backup of class3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"play", "race", "edit", "rounds", "compare", "changes", "zoom in"})
  void noPageLeavesAStateUnnamed(String page) {
    assertThat(TestPlayer.in("student").enter(page).screen())
        .contains("facebook", "class1", "class2", "class3", "sleep");
  }

  @Test
  void aLargerModelIsANamedListThatFollowsTheCursor() throws IOException {
    TestPlayer player = inTable(60, s -> "room" + s + ",go,room" + (s * 7 + 1) % 60 + ",1,2");
    assertThat(player.enter("cursor room50").screen())
        .contains("from room50", "▶ room51", " of 60");
  }

  @Test
  void aLineOfNumbersIsAChartOverThoseNumbers() throws IOException {
    IntFunction<String> rows =
        s -> "%d,up,%d,1,1\n%1$d,stay,%1$d,1,0".formatted(101 + s, Math.min(102 + s, 130));
    assertThat(inTable(30, rows).press("Space").screen())
        .contains("actions: 0 up, 1 stay")
        .containsPattern("101 .*state.* 130");
  }

  @Test
  void theDiagramAddsUp() {
    // After two sweeps v is 0.81, 3.24, 7.24, so waiting at 0 is worth 0.9 (0.081 + 2.916).
    assertThat(TestPlayer.in("forest").press("Space", "Space", "D").screen())
        .containsPattern("● wait +2.70 +● cut +0.729")
        .containsPattern("0.810 +3.24 +0.810")
        .contains("v ← max q = 2.70, was 0.810");
  }

  @ParameterizedTest
  @ValueSource(strings = {"car-rental", "gambler", "blackjack", "racetrack", "maze-20"})
  void everyKindOfWorldHasADiagram(String world) {
    TestPlayer player = TestPlayer.in(world).press("D");
    assertThat(player.screen()).contains("● ", "○", "v ← max q");
    assertThat(player.enter("algorithm q-learning").screen()).contains("were backed up");
  }

  @Test
  void theCarIsDrivenWithTheArrowsAndCoastsWithEnter() {
    TestPlayer player = TestPlayer.in("racetrack").enter("set noise 0", "play");
    assertThat(player.press("Up", "Up", "Enter").screen()).contains("speed ↑2 →0", "@", "●");
    assertThat(player.press("Up", "Up", "Enter", "Enter").screen()).contains("crash");
  }
}
