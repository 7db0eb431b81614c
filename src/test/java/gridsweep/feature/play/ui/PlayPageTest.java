package gridsweep.feature.play.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.Event;
import gridsweep.app.TestPlayer;
import gridsweep.feature.play.Visibility;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayPageTest {
  /** Presses keys without waiting for the animations between them. */
  private static TestPlayer tap(TestPlayer player, String... keys) {
    for (String key : keys) {
      player.send(new Event.Key(key));
    }
    return player;
  }

  private static String[] times(int count, String key) {
    return Collections.nCopies(count, key).toArray(String[]::new);
  }

  @Test
  void aWalkEndsInAReviewThatAddsUp() {
    TestPlayer player = tap(TestPlayer.in("cliff-walking"), "p", "Right");
    assertThat(player.screen()).contains("→ fall", "return so far -100");

    tap(tap(player, "Up"), times(11, "l"));
    assertThat(tap(player, "Down").screen()).contains("Enter skip").doesNotContain("review:");
    assertThat(tap(player, "Enter").screen())
        .containsPattern("the best play expects +-13.000")
        .containsPattern("1 mistake +-100.000")
        .containsPattern("your return +-113.000")
        .contains("→?? ↑ →");
    assertThat(tap(player, "Enter").screen()).contains("episode 2 · move 0");
  }

  @Test
  void theReturnFlowsBackFromTheEnd() {
    TestPlayer player = TestPlayer.in("small-gridworld").enter("play", "next 0,3");
    tap(player, "Left", "Left", "Left");
    List<String> seen = new ArrayList<>();
    while (!player.screen().contains("review:")) {
      Stream.of("0,3: 1 return", "0,2: 1 return", "0,1: 1 return")
          .filter(player.tick().screen()::contains)
          .forEach(seen::add);
    }
    assertThat(seen.stream().distinct())
        .containsExactly("0,1: 1 return", "0,2: 1 return", "0,3: 1 return");
  }

  @Test
  void actionsThatAreNotDirectionsAreChosenFromTheBar() {
    TestPlayer gambler = TestPlayer.in("gambler").enter("play", "next 40");
    assertThat(tap(gambler, "Up", "Right", "Right").screen()).contains("[13]");
    assertThat(tap(gambler, "Enter").screen()).containsPattern("Took 13, now at (27|53)");

    TestPlayer blackjack = tap(TestPlayer.in("blackjack"), "p");
    assertThat(blackjack.screen()).contains("dealer shows", "1[hit]", "2 stick");
    assertThat(tap(blackjack, "2").screen()).contains("Took stick. Episode 1");
  }

  @Test
  void diagonalsAreOnTheKeypad(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("king.toml"), "diagonals = true\nmap = '''\nS..\n...\n..G\n'''");
    assertThat(tap(TestPlayer.in("king.toml", folder), "p", "3").screen())
        .contains("Went ↘ to 1,1", "3↘");
  }

  @Test
  void smallCellsKeepTheirValues() {
    TestPlayer player = TestPlayer.in("gambler").enter("play").press("O");
    assertThat(player.screen()).contains("1,000 episodes").doesNotContain("±");
  }

  @Test
  void aLargeMapIsZoomedInUntilTheAgentShows() {
    TestPlayer player = tap(TestPlayer.in("maze-101"), "p");
    // The first frame may only name the wait, and the autopilot never comes to rest.
    while (player.screen().contains("Setting up")) {
      player.tick();
    }
    assertThat(player.screen()).contains("@");
  }

  @Test
  void anyArrowLeavesByAnExit() {
    TestPlayer player = TestPlayer.in("four-by-three").enter("play", "next 0,3");
    assertThat(tap(player, "Left").screen()).contains("reached the goal on move 1: return 1.");
  }

  @Test
  void inFogWorldsThatDifferOnlyWhereNoOneHasBeenLookAlike(@TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("a.toml"), "title = 'x'\nmap = '''\nS...\n.#.H\n...G\n'''");
    Files.writeString(
        folder.resolve("b.toml"),
        "title = 'x'\nslip = { left = 1e-9 }\nwind = [0, 0, 1, 2]\nmap = '''\nS.H#\n..G.\n#...\n'''");
    List<String> pictures = new ArrayList<>();
    for (String level : List.of("a.toml", "b.toml")) {
      TestPlayer player = TestPlayer.in(level, folder).enter("play fog");
      String walking = tap(player, "Right", "J").picture().ansi();
      pictures.add(walking + tap(player, "x", "Enter", "m").picture().ansi());
    }
    assertThat(pictures.get(0)).isEqualTo(pictures.get(1));
  }

  @Test
  void keysStayLiveWhileTheAutopilotPlays() {
    TestPlayer player = tap(TestPlayer.in("frozen-lake"), "p");
    tap(player.willType("auto 100000000 optimal"), ":").tick().tick();
    assertThat(player.screen()).contains("autopilot optimal", "Enter stop");
    assertThat(tap(player, "Enter").screen())
        .contains("it is worth 0.542")
        .doesNotContain("Enter stop");
    assertThat(tap(player, "u").screen()).contains("you play");
  }

  @Test
  void theLabShowsAnEstimateBesideItsExactValue() {
    TestPlayer player =
        TestPlayer.in("frozen-lake")
            .enter("algorithm first-visit", "policy optimal", "max-steps 100", "sweep 500");
    assertThat(player.screen())
        .contains(
            "0,0: 500 returns",
            "95%: ",
            "exact 0.542",
            "cut at move 100",
            "Space episode",
            "b move",
            "v view");
    assertThat(player.enter("algorithm sarsa").press("Space").screen())
        .contains("true q*", "Its policy is worth");
  }

  @Test
  void theVarianceLabChartsItsSeeds() {
    TestPlayer player = TestPlayer.in("blackjack").enter("variance");
    assertThat(player.screen()).contains("100,000 episodes", "σ/√N", "±0.01 takes", "lookups");
  }

  @ParameterizedTest
  @ValueSource(strings = {"car-rental", "windy-gridworld", "maze-101"})
  void drawsInEverySightAndSize(String world) {
    TestPlayer player = TestPlayer.in(world).enter("max-steps 5");
    tap(player, "p", "o", "Enter");
    for (Visibility visibility : Visibility.values()) {
      player.enter("see " + visibility.label());
      assertThat(player.resize(50, 14).screen()).contains("episode 1");
      assertThat(player.resize(160, 50).screen()).contains(visibility.title());
    }
  }
}
