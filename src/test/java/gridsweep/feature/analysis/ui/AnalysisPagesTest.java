package gridsweep.feature.analysis.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.TestPlayer;
import org.junit.jupiter.api.Test;

class AnalysisPagesTest {
  @Test
  void theArrowsJumpBetweenThePoints() {
    TestPlayer player = TestPlayer.in("four-by-three").enter("changes step-reward");
    assertThat(player.screen()).contains("8 points", "-1.6497", "-0.0221", "now -0.04");
    player.press("Left", "Left");
    assertThat(player.screen()).contains("now -0.3", "past -0.0850");
    assertThat(player.press("c").screen()).contains("as γ rises");
  }

  @Test
  void theCarRentalsMapsNameEveryNumberOfCarsMoved() {
    TestPlayer player = TestPlayer.in("car-rental").press("P");
    String maps =
        String.join(
            "\n",
            player.lines().stream()
                .map(line -> line.substring(0, Math.min(52, line.length())))
                .toList());
    assertThat(maps).contains("π3", "π4", "cars at first site", "▀5▀", "▀0▀", "-1", "-4");
  }

  @Test
  void monteCarlosEstimateOfBlackjackStandsBesideTheExactAnswer() {
    TestPlayer player =
        TestPlayer.in("blackjack").enter("algorithm first-visit", "policy optimal").press("C");
    player.resize(100, 30).enter("sweep 2000", "cursor 20,10,hard");
    assertThat(player.screen())
        .contains("estimates", "exact values", "usable ace", "exactly 0.435");
    assertThat(player.press("C").screen()).doesNotContain("exact values");
  }

  @Test
  void roundsStandSideBySideWithTheValues() {
    TestPlayer player = TestPlayer.in("frozen-lake").press("P");
    assertThat(player.screen()).contains("π0", "π1", "values of π2");
    assertThat(player.press("Left").screen()).contains("values of π1");
  }
}
