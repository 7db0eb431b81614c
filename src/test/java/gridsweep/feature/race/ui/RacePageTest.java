package gridsweep.feature.race.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.TestPlayer;
import org.junit.jupiter.api.Test;

class RacePageTest {
  @Test
  void opensOnThreeMapsAboveOneChart() {
    TestPlayer player = TestPlayer.in("frozen-lake").press("R", "Space", "Space");
    assertThat(player.screen())
        .contains("synchronous", "in-place", "prioritized", "true error against work", "Closest:");
  }

  @Test
  void keysChangeTheFieldAndTheRaceEndsWithItsTable() {
    TestPlayer player =
        TestPlayer.in("corridor").enter("speed 9").press("R", "I", "Left", "Delete", "Enter");
    assertThat(player.screen())
        .contains("standings", "Exact first: reverse")
        .containsPattern("synchronous +11 sweeps")
        .containsPattern("reverse +1 sweep ")
        .doesNotContain("prioritized");
  }

  @Test
  void aLargeScreenHasMapsChartAndTableAtOnce() {
    TestPlayer player =
        TestPlayer.in("four-by-three").resize(160, 48).enter("race reverse sarsa", "sweep 9");
    assertThat(player.screen()).contains("sarsa", "standings", "true error against work");
  }
}
