package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LabScreenTest {
  @Test
  void reachesTheTextbookTablesByKeys() {
    TestPlayer player = TestPlayer.in("small-gridworld").press("a", "Space");
    assertThat(player.screen())
        .contains("evaluate random · synchronous · γ 1")
        .contains("v ← Σ π·q = -1.75, was -1.00")
        .contains("Sweep 1 changed 14 cells. The greedy policy is optimal in 6 of 14.");
    assertThat(player.press("b").screen()).contains("Backed up 0,1: -1 became -1.75.");
    assertThat(player.enter("speed 9").press("Enter").screen())
        .containsPattern("-14.00? .*-20.00? .*-22.0")
        .contains("policy optimal");
    assertThat(player.press("u").screen()).contains("Now at sweep 1 + 1 backup.");
  }

  @Test
  void keysStayLiveDuringARun() {
    TestPlayer player = TestPlayer.in("frozen-lake").enter("speed 1").send(new Event.Key("Enter"));
    assertThat(player.send(new Event.Key("o")).screen()).contains("in-place", "Enter pause");
    assertThat(player.press("Enter").screen()).contains("Paused at");
  }

  @Test
  void policyIterationShowsItsPhasesAndChanges() {
    TestPlayer player =
        TestPlayer.in("small-gridworld").enter("algorithm policy-iteration", "theta 0.5");
    assertThat(player.screen()).contains("evaluating π0");
    for (int sweep = 0; sweep < 50 && !player.screen().contains("improving"); sweep++) {
      player.press("Space");
    }
    assertThat(player.press("Space").screen())
        .contains("evaluating π1", "improved 14 actions", "Δ");
  }

  @Test
  void inspectsAndBacksUpTheSelectedCell() {
    TestPlayer player =
        TestPlayer.in("four-by-three").press("Right", "Right", "Right", "Right", "x");
    assertThat(player.screen()).contains("backup of 0,3", "Backed up 0,3: 0 became 1.");
    assertThat(player.press("Esc", "Space").click("0.760").screen()).contains("x back up this");
  }

  @Test
  void showsTheQueueWithTheBellmanErrors() {
    TestPlayer player = TestPlayer.in("frozen-lake").press("o", "o", "v", "v");
    assertThat(player.screen())
        .contains("Bellman error", "queue")
        .containsPattern("#1 +3,2 +0.333");
  }

  @Test
  void picksAWorldFromItsPreview() {
    TestPlayer player = TestPlayer.in("corridor").press("w").click("frozen-lake ");
    assertThat(player.screen()).contains("0.542");
    assertThat(player.press("Enter").lines().get(0)).contains("Frozen lake");
  }

  @Test
  void theCommandLineWorksOnEveryScreen() {
    TestPlayer player = TestPlayer.in("corridor").press("?");
    assertThat(player.screen()).contains("sweep or episode");
    assertThat(player.enter("sweep 2").screen()).contains("Sweep 2 changed");
    assertThat(player.enter("world corrider").screen()).contains("corridor", "sweep 2");
    assertThat(player.press("q").playing()).isFalse();
  }

  @Test
  void anActionThatIsANumberIsNotWrittenOntoItsValue() {
    TestPlayer player = TestPlayer.in("car-rental").resize(160, 48);
    assertThat(player.screen()).doesNotContain(" 00 ", " 05 ");
  }

  @Test
  void offersTheZoomWhileCellsAreTooSmallForTheirNumbers() {
    TestPlayer player = TestPlayer.in("cliff-walking").press("v");
    assertThat(player.screen()).contains("+ shows every q");
    assertThat(player.press("+", "+", "+").screen()).doesNotContain("+ shows");
  }

  @Test
  void aLargeWorldsChanceArrivesFromTheBackground() {
    assertThat(TestPlayer.in("maze-90").enter("chance").screen()).contains("100.00% of the time");
  }

  @Test
  void fogWithholdsTheIntervals() {
    TestPlayer player =
        TestPlayer.in("frozen-lake").press("p", "p", "Enter", "p", "Enter", "p", "Enter");
    assertThat(player.screen()).contains("95%: ");
    assertThat(player.press("f").screen()).contains("in fog").doesNotContain("95%", "±");
  }

  @Test
  void saysWhenTheWindowIsTooSmall() {
    TestPlayer player = TestPlayer.in("corridor").resize(30, 8);
    assertThat(player.screen()).contains("too small");
    assertThat(player.resize(80, 24).screen()).contains("Corridor");
  }
}
