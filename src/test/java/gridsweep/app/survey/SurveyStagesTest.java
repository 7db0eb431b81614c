package gridsweep.app.survey;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.Player;
import org.junit.jupiter.api.Test;

class SurveyStagesTest {
  @Test
  void theArrowsJumpBetweenThePoints() {
    Player player = Player.in("four-by-three").enter("changes step-reward");
    assertThat(player.screen()).contains("8 points", "-1.6497", "-0.0221", "now -0.04");
    player.press("Left", "Left");
    assertThat(player.screen()).contains("now -0.3", "past -0.0850");
    assertThat(player.press("c").screen()).contains("as γ rises");
  }

  @Test
  void roundsStandSideBySideWithTheValues() {
    Player player = Player.in("frozen-lake").press("P");
    assertThat(player.screen()).contains("π0", "π1", "values of π2");
    assertThat(player.press("Left").screen()).contains("values of π1");
  }
}
