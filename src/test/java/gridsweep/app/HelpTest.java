package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTest {
  @ParameterizedTest
  @ValueSource(strings = {"Down", "p", "R", "C", "P", "c"})
  void theFirstPageHoldsTheKeysAndTheMarks(String key) {
    Player player = Player.in("frozen-lake").press(key, "?");
    assertThat(player.screen()).contains("type a command", "quit", "next backup", "no value yet");
  }

  @Test
  void everyCommandFollowsWithAllItsKeys() {
    Player player = Player.in("frozen-lake").press("?", "Space");
    assertThat(player.screen()).contains("sweep [N]", "Do it again (U Ctrl-R)");
  }

  @Test
  void theFooterOffersWhatMattersNow() {
    Player player = Player.in("frozen-lake");
    assertThat(footer(player)).contains("v view", "w world", "q quit").doesNotContain("undo");
    assertThat(footer(player.press("Space"))).contains("u undo", "v view", "q quit", "? help");
    assertThat(footer(player.press("p"))).contains("Esc back", "? help");
    assertThat(footer(player.press("Esc").resize(160, 24))).contains("o order", "R race");
  }

  private static String footer(Player player) {
    return player.lines().get(23);
  }
}
