package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.view.board.MarkLegend;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Picture;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.Role;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTest {
  @ParameterizedTest
  @ValueSource(strings = {"Down", "p", "R", "C", "P", "c"})
  void theFirstPageHoldsTheKeysAndTheMarks(String key) {
    TestPlayer player = TestPlayer.in("frozen-lake").press(key, "?");
    assertThat(player.screen()).contains("type a command", "quit", "next backup", "no value yet");
  }

  @Test
  void everyMarkHasAStandInForAscii() {
    Widget marks =
        canvas ->
            canvas.paragraph(
                0,
                MarkLegend.lines().stream().map(Line::text).collect(Collectors.joining("\n")),
                Role.PLAIN);
    List<String> lines =
        Picture.of(marks, 30, 12, new Look(Look.Colours.NONE, false, true)).lines();
    assertThat(String.join("\n", lines)).contains("@ o agent").doesNotContain("?");
  }

  @Test
  void everyCommandFollowsWithAllItsKeys() {
    TestPlayer player = TestPlayer.in("frozen-lake").press("?", "Space");
    assertThat(player.screen()).contains("sweep [N]", "Do it again (U Ctrl-R)");
  }

  @Test
  void theFooterOffersWhatMattersNow() {
    TestPlayer player = TestPlayer.in("frozen-lake");
    assertThat(footer(player)).contains("o order", "p play", "v view").doesNotContain("undo");
    assertThat(footer(player.press("Space"))).contains("u undo", "o order", "p play", "? help");
    assertThat(footer(player.press("p"))).contains("Esc back", "? help");
    assertThat(footer(player.press("Esc").resize(160, 24))).contains("o order", "R race");
  }

  private static String footer(TestPlayer player) {
    return player.lines().get(23);
  }
}
