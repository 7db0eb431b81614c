package gridsweep.feature.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.lab.Lab;
import gridsweep.lab.TestLabs;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
  private static final String ROOM =
      "gamma = 1\nstep_reward = -1\nmap = \"\"\"\nS#.\n..T\n\"\"\"\n[tiles]\nT = { terminal = true }";

  private static Play play(Lab lab) {
    return Play.in(lab).orElseThrow();
  }

  private static double mean(Lab lab, String state) {
    return play(lab).estimate(lab.world().state(state)).mean();
  }

  private static String snapshot(Lab lab) {
    return lab.complete("status") + lab.complete("values") + lab.complete("values visits");
  }

  @Test
  void nothingIsLearnedUntilTheEndAndThenFirstVisitsCount() {
    Lab lab = TestLabs.inLevel(ROOM, "play");
    assertThat(lab.complete("go right"))
        .isEqualTo("Meant →, bumped at 0,0, reward -1. Return so far -1.");
    TestLabs.after(lab, "go down right");
    assertThat(mean(lab, "0,0")).isNaN();

    assertThat(lab.complete("go right"))
        .endsWith("Episode 1 reached the goal on move 4: return -4.");
    assertThat(mean(lab, "0,0")).isEqualTo(-4);
    assertThat(mean(lab, "1,1")).isEqualTo(-1);
    assertThat(play(lab).episodes())
        .singleElement()
        .extracting(PlayedEpisode::outcome, played -> played.episode().length())
        .containsExactly(EpisodeEnd.GOAL, 4);
  }

  @Test
  void theExactValueIsThatOfTheActionFrequencies() {
    // A bump two times in three at the start is three moves there, and two more to the end.
    Lab lab = TestLabs.inLevel(ROOM, "play", "go right up down right right");
    assertThat(lab.complete("explain 0,0")).contains("exact -5.00 as played, best -3.00");
  }

  @Test
  void theReviewPricesAFallOffTheCliff() {
    Lab lab = TestLabs.in("cliff-walking", "play");
    assertThat(lab.complete("go right"))
        .startsWith("Meant →, fell → and was sent to 3,0, reward -100.");
    TestLabs.after(lab, "auto optimal");
    Review review = play(lab).review(play(lab).episode());
    assertThat(review.regret()).isCloseTo(100, within(1e-6));
    assertThat(review.luck()).isZero();
    assertThat(lab.complete("review")).contains("return -113", "Worst: → at 3,0, not ↑ (-100.0)");
    assertThat(play(lab).episodes().get(0).episode().length()).isEqualTo(14);
  }

  @Property(seed = "4", tries = 40)
  void everyReviewAddsUp(@ForAll @IntRange(min = 1, max = 10_000) int seed) {
    List<String> worlds =
        List.of("frozen-lake", "four-by-three", "blackjack", "teleport-grid", "windy-gridworld");
    Lab lab =
        TestLabs.in(
            worlds.get(seed % worlds.size()), "seed " + seed, "max-steps 30", "play", "auto");
    Review review = play(lab).review(play(lab).episode());
    assertThat(review.expected() - review.regret() + review.luck())
        .isCloseTo(review.earned() + review.rest(), within(1e-6));
    assertThat(review.moves()).allMatch(move -> move.cost() >= 0);
  }

  @Test
  void slipsAreToldAsOftenAsTheyHappen() {
    Lab lab =
        TestLabs.inLevel(
            "slip = { left = 0.25 }\nmap = \"\"\"\n...\n.S.\n...\n\"\"\"", "max-steps 1", "play");
    int slips = 0;
    for (int i = 0; i < 400; i++) {
      String reply = lab.complete("go right");
      assertThat(reply).matches("(Went → to 1,2|Meant →, went ↑ to 0,1)\\. .*");
      slips += reply.startsWith("Meant") ? 1 : 0;
      lab.complete("next");
    }
    assertThat(slips).isBetween(75, 125);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "slip = { left = 1 }|Meant →, went ↑ and bumped at 1,0",
        "slip = { back = 1 }|Meant →, went ← and bumped at 1,0",
        "slip = { right = 1 }|Meant →, went ↓ to 2,0",
        "slip = { stay = 1 }|Meant →, slipped and stayed at 1,0",
        "wind = [1, 0]|Meant →, was blown to 0,1",
      })
  void tellsWhatBecameOfAMove(String rule, String sentence) {
    Lab lab = TestLabs.inLevel(rule + "\nmap = '''\n#.\nS.\n..\n'''", "play");
    assertThat(lab.complete("go right")).startsWith(sentence);
  }

  @Test
  void aTaskWithNoEndIsCutByThePlayer() {
    Lab lab = TestLabs.in("teleport-grid", "play", "next 0,1");
    assertThat(lab.complete("go up")).startsWith("Jumped to 4,1, reward 10.");
    assertThat(lab.complete("auto")).startsWith("No end after 1,001 moves.");
    assertThat(lab.complete("end")).startsWith("Episode 1 was cut on move 1,001");
  }

  @Test
  void theAutopilotKeepsItsReturnsApart() {
    Lab lab = TestLabs.in("frozen-lake", "play", "auto 2000");
    assertThat(lab.complete("auto 10000 optimal")).startsWith("10,000 optimal episodes");
    assertThat(mean(lab, "0,0")).isCloseTo(0.542, within(0.01));
    TestLabs.after(lab, "go left");
    assertThat(mean(lab, "0,0")).isNaN();
  }

  @Test
  void theAutopilotFollowsPaintedArrows() {
    Lab lab = TestLabs.inLevel(ROOM, "arrow down 0,0", "arrow right 1,0..1", "play");
    assertThat(lab.complete("auto 20")).endsWith("0,0 is estimated at -3; it is worth -3.");
  }

  @Test
  void undoRetracesEveryCommandAndTheDiceToo() {
    Lab lab = TestLabs.in("frozen-lake", "play");
    List<String> lines =
        List.of("go up", "go up up", "auto", "auto 50", "auto 50", "next", "reset");
    Deque<String> seen = new ArrayDeque<>();
    for (String line : lines) {
      seen.push(snapshot(lab));
      lab.complete(line);
    }
    for (String expected : seen) {
      assertThat(snapshot(TestLabs.after(lab, "undo"))).isEqualTo(expected);
    }
    assertThat(lab.complete("go up"))
        .isEqualTo(TestLabs.in("frozen-lake", "play").complete("go up"));
  }

  @Test
  void theJournalReplaysAnAutopilotThatWasStopped() {
    Lab lab = TestLabs.in("frozen-lake", "play", "auto");
    lab.commands().execute("auto 100000000 optimal");
    lab.work(false);
    TestLabs.after(lab, "order in-place", "play");
    assertThat(play(lab).autopilot().orElseThrow().sampler().rounds()).isLessThan(100_000_000);
    Lab again = TestLabs.in("frozen-lake", lab.history().toArray(String[]::new));
    assertThat(snapshot(again)).isEqualTo(snapshot(lab));
  }

  @Test
  void aWrongWordChangesNothing() {
    Lab lab = TestLabs.inLevel(ROOM, "play");
    assertThatThrownBy(() -> lab.complete("go down north"))
        .hasMessage("There is no \"north\" at 1,0. You can go up, right, down, left.");
    assertThat(play(lab).episode().length()).isZero();
  }

  @Test
  void fogLiftsOnlyFromWhatWasMet() {
    Lab lab = TestLabs.inLevel(ROOM, "play fog", "go right down");
    assertThat(lab.complete("values").replaceAll(" +", " ").lines())
        .containsExactly(" 0 1 2", "0 . # ?", "1 @. ? ?");
    assertThat(lab.complete("explain 0,1")).isEqualTo(lab.complete("explain 0,2"));
    TestLabs.after(lab, "reset", "undo");
    assertThat(lab.complete("values")).contains("#");

    TestLabs.after(lab, "see neighbours");
    assertThat(lab.complete("status")).contains("up -3, right -1, down, left");
    assertThat(lab.complete("values")).doesNotContain("end");
  }

  @Test
  void aGameOutlastsAVisitToTheLabButNotAChangeOfTheWorld() {
    Lab lab = TestLabs.in("frozen-lake", "play", "auto", "back", "sweep", "play");
    assertThat(play(lab).episodes()).hasSize(1);
    assertThat(play(TestLabs.after(lab, "gamma 0.5", "play")).episodes()).isEmpty();
  }
}
