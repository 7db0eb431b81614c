package gridsweep.app.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.TestPlayer;
import gridsweep.app.VersionOneLessons;
import gridsweep.lesson.Campaign;
import gridsweep.progress.Checkpoint;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.ProgressChange;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonScreenTest {
  private final PlayerProgress progress = PlayerProgress.inMemory("ada", 1);

  private TestPlayer open(String lesson) {
    return TestPlayer.atHome(progress).enter("lesson " + lesson);
  }

  private TestPlayer openOld(String lesson) {
    return VersionOneLessons.atHome(progress).enter("lesson " + lesson);
  }

  private void resumeAt(String lesson, int stage) {
    progress.save(
        new ProgressChange()
            .set(
                Campaign.builtIn().lessons().stream()
                    .filter(each -> each.id().equals(lesson))
                    .findAny()
                    .orElseThrow()
                    .edition(),
                new Checkpoint(0, stage, 0, 3, 0)));
  }

  private static TestPlayer press(TestPlayer player, String keys) {
    return player.press(keys.split(" ", -1));
  }

  @Test
  void theFirstLessonIsWonByKeysAndLeadsToTheSecond() {
    TestPlayer player =
        press(open("return"), "Down Right Right Up Up Right Right Up Right Right Down Down");
    assertThat(player.screen()).contains("★★★  moves 12, par 12");
    press(player, "Enter Up Up Right Right Right Right Right Right Down Down");
    assertThat(progress.lesson("return").stars()).isEqualTo(3);
    assertThat(player.press("Enter").screen()).contains("Perfect!", "G = r₁ + r₂", "Discounting");
    assertThat(player.press("Enter").screen()).contains("Later is worth less");
  }

  @Test
  void leavingAPaintTaskAsksOnlyOnceAnArrowHasChanged() {
    assertThat(open("policy").enter("lesson return").screen()).contains("Reward and return");
    assertThat(open("policy").press("Space").enter("lesson return").screen())
        .contains("Leave anyway?");
  }

  @Test
  void aTypedAnswerGetsAReplyAboutItsMistake() {
    TestPlayer player = openOld("backup").willType("2").press("-");
    assertThat(player.screen()).contains("Three moves give -2.", "★★☆").doesNotContain("1.75");
    assertThat(player.willType("-7/4").press("Enter").screen()).contains("Right!");
  }

  @Test
  void theScreenAndThePromptGiveNothingAway() {
    TestPlayer player = openOld("steps");
    for (String line : List.of("values truth", "view truth", "explain 0,0", "status", "run")) {
      assertThat(player.enter(line).screen())
          .contains("does not apply here", "task 1 of 3")
          .doesNotContain(".00");
    }
    assertThat(openOld("early").press("Space", "Space", "Space").screen())
        .contains("Sweep 3")
        .doesNotContain("optimal", "-22");
  }

  @Test
  void arrowsAreDrawnWithShift() {
    TestPlayer player =
        press(open("policy"), "Shift-Right Shift-Right Shift-Down Shift-Right Enter");
    assertThat(player.screen()).contains("not yet", "wanders at random");
    assertThat(
            press(player, "Left Left Left Shift-Down Shift-Right Shift-Right Shift-Up Enter")
                .screen())
        .contains("Done! ★★☆");
  }

  @Test
  void cellsAreScheduledWithTheCursor() {
    // The islands are c.A and S.b, above G.C and a.B.
    String keys =
        "Down Down Left Left Left Space Right Space Up Up Left Left Space Right Space Right Space"
            + " Down Down Right Right Space Right Space Right Space Up Up Space Left Space Left Space";
    assertThat(press(open("order"), keys).screen()).contains("Done! ★★★", "backups: 11, par 11");
  }

  @Test
  void aDialIsTurnedAndTried() {
    TestPlayer player = openOld("risk").press("Right", "Enter");
    assertThat(player.screen()).contains("It crosses", "★★★", "Free misses left: 2.");
    // At this seed's γ of 0.8 the bridge is worth a slip of 0.1.
    assertThat(press(player, "Right Enter Right Enter").screen()).contains("The next miss does.");
    assertThat(press(player, "Right Enter").screen()).contains("Done! ★★★");
  }

  @Test
  void oneEnterTooManyCostsNoStar() {
    TestPlayer player = open("policy").press("Enter");
    assertThat(player.screen()).contains("You have changed nothing.", "★★★");
    assertThat(press(player, "Space Enter Enter").screen()).contains("just handed in", "★★☆");
    assertThat(press(player, "Space Enter").screen()).contains("★☆☆");
  }

  @Test
  void theMapSaysWhatGoalsHolesAndDoorsPay() {
    assertThat(openOld("risk").screen()).contains("+10", "-10");
    assertThat(openOld("mirage").screen()).containsPattern("\\(\\+7\\)");
  }

  @Test
  void gammaIsNotShownBeforeItsLesson() {
    assertThat(open("return").screen()).doesNotContain("γ");
    assertThat(open("discount").lines().get(0)).contains("γ");
  }

  @ParameterizedTest
  @CsvSource({"80, 24", "72, 20", "160, 50"})
  void theAgentShowsAmongItsQValues(int columns, int rows) {
    resumeAt("q-values", 1);
    assertThat(open("q-values").resize(columns, rows).screen()).contains("task 2 of 2", "@");
  }

  @Test
  void aBossIsBuiltByKeysAndNoCellIsShutIn() {
    TestPlayer player = open("boss-maze");
    assertThat(player.press("Space").screen()).contains("stays as it is", "walls 0");
    assertThat(player.press("Down", "Down", "Space").screen()).contains("walls 1");
    assertThat(player.press("Space").screen()).contains("walls 0");
    assertThat(player.enter("paint wall 0,0").screen()).contains("does not apply here");
    assertThat(player.enter("build 1,0 3,0 2,1").screen()).contains("shut a cell in", "walls 2");
  }

  @Test
  void blackjackIsPlayedHandByHand() {
    TestPlayer player = open("blackjack");
    for (int key = 0; key < 60 && !player.screen().contains("Done!"); key++) {
      Matcher hand =
          Pattern.compile("sum (\\d+), dealer shows[^\\d]*?(\\d+)")
              .matcher(
                  player.lines().stream()
                      .map(line -> line.substring(Math.min(45, line.length())))
                      .collect(Collectors.joining()));
      player.press(!hand.find() ? "Enter" : sticks(hand) ? "2" : "1");
    }
    assertThat(player.screen()).contains("Done! ★★★", "no usable ace");
  }

  /** The book's strategy for the hands without an ace that the lesson deals. */
  private static boolean sticks(Matcher hand) {
    return Integer.parseInt(hand.group(1)) >= 17 || Integer.parseInt(hand.group(2)) <= 6;
  }

  @Test
  void leavingAsksOnlyOnceAnArrowHasChanged() {
    assertThat(open("cliff").press("Esc").screen()).doesNotContain("Leave anyway?");
    assertThat(open("cliff").press("Space").press("Esc").screen()).contains("Leave anyway?");
  }

  @Test
  void helpIsAlwaysAtHand() {
    TestPlayer player = openOld("backup");
    assertThat(player.press("d").screen()).contains("In this lesson", "Where the agent is");
    assertThat(player.press("Esc", "i", "y").screen()).contains("Hint: Left ends", "★★☆");
    assertThat(player.enter("free").press("y").screen()).contains("next backup");
    assertThat(player.press("Esc").enter("show").press("y").screen())
        .contains("That is how.", "☆☆☆");
    assertThat(player.enter("skip").screen()).contains("What the numbers mean");
    assertThat(progress.lesson("backup").skipped()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"50, 14", "72, 20", "200, 60"})
  void theTaskShowsInAnyWindow(int columns, int rows) {
    assertThat(open("return").resize(columns, rows).screen()).contains("You are the @.");
  }
}
