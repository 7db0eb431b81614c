package gridsweep.feature.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.Event;
import gridsweep.app.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorPageTest {
  private static String saved(TestPlayer player, Path folder) throws IOException {
    player.enter("save force out");
    String text = Files.readString(folder.resolve("out.toml"));
    return text.substring(text.indexOf("map = \"\"\"")).split("\"\"\"", -1)[1].strip();
  }

  @Test
  void paintsWithKeysAndUndoes(@TempDir Path folder) throws IOException {
    TestPlayer player =
        TestPlayer.in("shortest-path", folder).press("e", "Right", "1", "Shift-Down");
    player.press("Right", "5", "Down", "4", "Right", "3", "u");
    assertThat(player.screen()).contains("editing tiles", "paint 2,3", "*");
    assertThat(saved(player, folder)).isEqualTo("T#..\n.#H.\n..T.\n...S");
  }

  @Test
  void aQuickDragLeavesNoGapAndADragFromAWallErases(@TempDir Path folder) throws IOException {
    TestPlayer player =
        TestPlayer.in("shortest-path", folder).enter("value 2,0 71", "value 2,3 72").press("e");
    int row = rowOf(player, "71");
    int from = player.lines().get(row).indexOf("71");
    int to = player.lines().get(row).indexOf("72");
    player.send(new Event.Mouse(Event.Gesture.PRESS, from, row));
    player.send(new Event.Mouse(Event.Gesture.DRAG, to, row));
    assertThat(saved(player, folder)).isEqualTo("T...\n....\n####\n...S");
    assertThat(saved(player.press("u"), folder)).as("one undo").doesNotContain("#");
    assertThat(saved(player.press("U"), folder)).as("one redo").contains("####");

    player.send(new Event.Mouse(Event.Gesture.PRESS, to, row));
    player.send(new Event.Mouse(Event.Gesture.DRAG, from, row));
    assertThat(saved(player, folder)).doesNotContain("#");
  }

  private static int rowOf(TestPlayer player, String text) {
    List<String> lines = player.lines();
    return IntStream.range(0, lines.size())
        .filter(y -> lines.get(y).contains(text))
        .min()
        .orElseThrow();
  }

  @Test
  void anEditOfRightValuesRipplesOutByItself() {
    TestPlayer player =
        TestPlayer.in("shortest-path").enter("speed 9", "run").press("e", "Right", "1");
    player.press("Shift-Down", "Shift-Down");
    assertThat(player.screen()).contains("-9.0", "true error: 0");
  }

  @Test
  void drawsAPolicyAndShowsWhatItEarns() {
    TestPlayer player = TestPlayer.in("corridor").press("e", "Tab", "Shift-Right");
    assertThat(player.screen()).contains("editing arrows", "painted policy");
    player.willType("all").press("F");
    assertThat(player.screen()).contains("11 of 11", "optimal everywhere");
  }

  @Test
  void theRewardBrushPaintsTheAmountThatWasTyped() {
    TestPlayer player =
        TestPlayer.in("corridor").press("e", "Right").willType("-2.5").press("$", "x");
    assertThat(player.screen()).contains("Painted reward (-2.5) at 0,1", "it pays -2.5");
  }

  @Test
  void aWorldWithNoMapOpensOnArrows() {
    TestPlayer player = TestPlayer.in("blackjack").press("e", "2");
    assertThat(player.screen()).contains("editing arrows", "hit", "stick", "the best is");
  }

  @Test
  void quittingWithUnsavedEditsAsks(@TempDir Path folder) {
    TestPlayer player = TestPlayer.in("corridor", folder).press("e", "Right", "1", "q");
    assertThat(player.screen()).contains("not saved");
    player.press("n").willType("").press("W", "q");
    assertThat(player.playing()).isFalse();
    assertThat(folder.resolve("my-corridor.toml")).exists();
  }
}
