package gridsweep.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.Event;
import gridsweep.app.TestPlayer;
import gridsweep.app.VersionOneLessons;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Subject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each {@link #start} is a new run of the program, with no goodbye from the one before. */
class EarnedStarsTest {
  private static final String CODE = "challenge W3-9CHCX";
  private static final String AT_PAR = "j l l k l l l l k k l";
  private static final String FIRST_WALK =
      "Down Right Right Up Up Right Right Up Right Right Down Down";
  private static final String SECOND_WALK = "Up Up Right Right Right Right Right Right Down Down";

  @TempDir Path folder;

  private TestPlayer start(String line) {
    return VersionOneLessons.atHome(PlayerProgress.local(folder)).enter(line);
  }

  private PlayerResult stored(Subject subject) {
    return PlayerProgress.local(folder).result(subject);
  }

  /** A word that begins with a colon is a command. */
  private static TestPlayer press(TestPlayer player, String keys) {
    for (String key : keys.split(" ", -1)) {
      if (key.startsWith(":")) {
        player.enter(key.substring(1));
      } else {
        player.press(key);
      }
    }
    return player;
  }

  @ParameterizedTest
  @CsvSource({":show y, 0, 0, 1", "i y, 2, 1, 0", ":free y Esc Esc, 2, 1, 0"})
  void helpStaysThroughANewRunAndANewStart(String help, int stars, int hints, int shown) {
    press(start("lesson return"), help + " :restart");
    press(start("lesson return"), ":restart " + FIRST_WALK + " Enter " + SECOND_WALK);
    assertThat(stored(Subject.lesson("return")))
        .extracting(
            PlayerResult::finished, PlayerResult::stars, PlayerResult::hints, PlayerResult::shown)
        .containsExactly(true, stars, hints, shown);
  }

  @ParameterizedTest
  @CsvSource({"i y, hint)", ":free y Esc Esc, peek)"})
  void aWinNamesTheHelpThatCostAStar(String help, String cause) {
    assertThat(press(start("lesson return"), help + " " + FIRST_WALK).screen()).contains(cause);
  }

  @Test
  void aMissStaysWithItsQuestion() {
    start("lesson backup").enter("answer -2");
    TestPlayer player = start("lesson backup").enter("restart");
    assertThat(player.screen()).contains("earlier help and misses");
    assertThat(player.enter("answer -1.75").screen()).contains("Right! ★★☆");
    assertThat(stored(Subject.lesson("backup")).misses()).isEqualTo(1);
  }

  @Test
  void aQuestionWhoseReplyWasReadComesBackWithOtherNumbers() {
    TestPlayer player = start("lesson root-n");
    String asked = String.join("\n", player.lines().subList(1, 20));
    player.enter("answer 1");
    assertThat(start("lesson root-n").screen()).doesNotContain(asked).contains("★★☆");
    assertThat(start("lesson root-n").enter("restart").screen())
        .doesNotContain(asked)
        .contains("★★★");
  }

  @Test
  void aDroppedConnectionCostsNothing() {
    press(start("lesson return"), FIRST_WALK + " Enter Up Up");
    TestPlayer player = start("lesson return");
    assertThat(player.screen()).contains("task 2 of 2", "★★★");
    press(player, SECOND_WALK);
    assertThat(stored(Subject.lesson("return")))
        .extracting(PlayerResult::stars, PlayerResult::score, PlayerResult::attempts)
        .containsExactly(3, 200.0, 1);
  }

  @Test
  void aResumedLessonKeepsWhatItsEarlierTasksCost() {
    press(start("lesson return"), "i y " + FIRST_WALK);
    press(start("lesson return"), SECOND_WALK);
    assertThat(stored(Subject.lesson("return")).stars()).isEqualTo(2);
  }

  @Test
  void leavingDuringATryDoesNotUndoIt() {
    start("lesson risk").press("Enter").send(new Event.Key("Enter")).leave();
    assertThat(stored(Subject.lesson("risk")).misses()).isEqualTo(1);
  }

  @Test
  void aPuzzleThatWasWonKeepsItsStars() {
    press(
        start("lesson return"),
        FIRST_WALK + " :free Esc Esc :restart i " + FIRST_WALK + " Enter " + SECOND_WALK);
    assertThat(stored(Subject.lesson("return")).stars()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "i y, 2",
    ":show y, 0",
    ":free y, 0",
    "l l l l l l k k l, 2",
    "l l l l l l k k l r, 2"
  })
  void aChallengeRemembersHelpAndItsFirstWin(String before, int stars) {
    press(start(CODE), before);
    press(start(CODE), AT_PAR);
    assertThat(stored(Subject.challenge("W3-9CHCX")).stars()).isEqualTo(stars);
    assertThat(stored(Subject.mode("walk", 3)).stars()).isEqualTo(stars);
  }

  @ParameterizedTest
  @CsvSource({"i y, Done! ★★☆", ":show y, That is how. ☆☆☆"})
  void helpInASecondWindowCountsInTheFirst(String help, String stars) {
    TestPlayer first = start(CODE);
    press(start(CODE), help);
    assertThat(press(first, AT_PAR).screen()).contains(stars, "toll 24");
  }

  @Test
  void aHintInTheDailyChallengeStays() {
    start("challenge daily").press("i", "y");
    assertThat(start("challenge daily").lines().get(0)).contains("★★☆");
  }

  /** The file was written by playing release a1e8505, and is never to be remade. */
  @Test
  void aGameOfVersionOneGoesOn() throws IOException {
    try (InputStream played = getClass().getResourceAsStream("played-version-1.db")) {
      Files.copy(played, folder.resolve("progress.db"));
    }
    TestPlayer today = TestPlayer.atHome(PlayerProgress.local(folder));
    assertThat(today.screen()).contains("One backup", "★ 3 of ");
    assertThat(stored(Subject.lesson("return")))
        .isEqualTo(new PlayerResult(3, 200, 1, 0, 0, 0, 1, true, false));
    assertThat(stored(Subject.lesson("discount")).skipped()).isTrue();
    assertThat(stored(Subject.mode("walk", 3)).score()).isEqualTo(83);
    assertThat(stored(Subject.challenge("S3-9CHCZ")).shown()).isEqualTo(1);
    assertThat(start("lesson backup").screen()).contains("task 2 of 3", "★★☆");
    // The campaign's lesson of that name has other stages now, so its run starts again.
    assertThat(today.enter("lesson backup").screen()).contains("task 1 of 2", "★★★");
    assertThat(start("challenge S3-9CHCZ").screen()).contains("it earns no stars");
    assertThat(press(start(CODE), AT_PAR).screen()).contains("Done! ★★☆", "toll 24");
  }
}
