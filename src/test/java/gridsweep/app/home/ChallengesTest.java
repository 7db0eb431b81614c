package gridsweep.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.TestPlayer;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.Subject;
import org.junit.jupiter.api.Test;

class ChallengesTest {
  private final PlayerProgress progress = PlayerProgress.inMemory("you", 1);
  private final TestPlayer player = Classes.atHome(progress);

  private String play(String code, String keys) {
    return player.enter("challenge " + code).press(keys.split(" ", -1)).screen();
  }

  // These three were solved by hand. They also hold each code to its world for good.
  @Test
  void aWalkAtParLeadsALevelUp() {
    assertThat(play("W3-9CHCX", "j l l k l l l l k k l")).contains("Done! ★★★", "toll 24, par 24");
    assertThat(player.press("Enter", "Enter").lines().get(0)).contains("W4-", "Walk, level 4");
  }

  @Test
  void aPaintingIsWonByItsLastArrow() {
    assertThat(play("P3-9CHCY", "l l j Shift-Up l l j Shift-Up j j j h h Shift-Right"))
        .contains("Done! ★★★", "arrows changed 3");
  }

  @Test
  void anEarlyCheckCountsTheWrongArrows() {
    assertThat(play("P3-9CHCY", "l l j Shift-Up Enter")).contains("Arrows still wrong: 2.");
  }

  @Test
  void aScheduleSharesItsWays() {
    assertThat(play("S3-9CHCZ", "h h x l x j x k l x h h h x j x j x j x k h x h x h x j x"))
        .contains("Done! ★★★", "backups 12, par 12");
  }

  @Test
  void anArrowThatIsChangedBackCostsNothing() {
    assertThat(
            play(
                "P3-9CHCY",
                "Shift-Down k Shift-Right l j Shift-Up l l j Shift-Up j j j h h Shift-Right"))
        .contains("Done! ★★★", "arrows changed 3");
  }

  @Test
  void overParTheLevelStaysAndTheBestIsKept() {
    assertThat(play("W3-9CHCX", "l l l l l l k k l"))
        .contains("Done! ★★☆", "toll 29, par 24", "dearest mistake");
    assertThat(player.press("Enter", "Enter").lines().get(0))
        .contains("Walk, level 3")
        .doesNotContain("9CHCX");
    assertThat(player.press("Esc", "Down", "Right", "Right").screen())
        .contains("your best ★★☆ · 1 run");
    assertThat(progress.lastLesson()).isEmpty();
  }

  @Test
  void aMistypedCodeIsRefusedWhereThePlayerIs() {
    assertThat(player.enter("challenge W2-00006").screen())
        .contains("► Play", "The code \"W2-00006\" is mistyped");
    assertThat(player.enter("challenge hello").screen()).contains("is not a challenge's code");
    assertThat(player.enter("challenge paint 10").screen()).contains("from 1 to 9");
  }

  @Test
  void theDailyOneIsTheSameForAllAndHasAnOrdinaryCode() {
    String daily = player.press("Down", "Down", "Enter", "Enter").screen();
    String code = player.lines().get(0).strip().split(" ", -1)[1];

    assertThat(daily).contains("Daily ", "level 3");
    assertThat(
            Classes.atHome(PlayerProgress.inMemory("other", 2)).enter("challenge " + code).screen())
        .isEqualTo(daily);
  }

  @Test
  void aCodeWhoseSolutionWasShownNeverEarnsStars() {
    String best = "j l l k l l l l k k l";
    player.enter("challenge W3-9CHCX").enter("show").press("y").enter("restart");
    assertThat(player.press(best.split(" ", -1)).screen()).contains("That is how. ☆☆☆", "toll 24");

    assertThat(player.enter("challenge W3-9CHCX").screen()).contains("it earns no stars");
    assertThat(player.press(best.split(" ", -1)).screen()).contains("That is how. ☆☆☆", "toll 24");
    assertThat(progress.leaders(Subject.challenge("W3-9CHCX"))).isEmpty();
    assertThat(progress.result(Subject.mode("walk", 3)).finished()).isFalse();
  }

  @Test
  void aCodeThatWasLookedUpInTheFreeLabEarnsNoStars() {
    player.enter("challenge W3-9CHCX").enter("free").press("y");

    assertThat(player.enter("challenge W3-9CHCX").screen()).contains("it earns no stars");
  }

  @Test
  void aSolutionThatWasShownIsNoPersonalBest() {
    player.enter("challenge walk 1").enter("show").press("y").enter("challenge");

    assertThat(player.press("Down").screen()).contains("Walk, level 1", "not played yet");
  }
}
