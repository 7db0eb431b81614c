package gridsweep.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.TestPlayer;
import gridsweep.lesson.challenge.Challenge;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Store;
import gridsweep.progress.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedGameTest {
  @TempDir Path folder;

  private TestPlayer start() {
    return Classes.atHome(PlayerProgress.local(folder));
  }

  @Test
  void aWinIsKeptWithNoFurtherKey() {
    start().press("Enter", "Right", "Right");

    assertThat(start().screen()).contains("► Continue", "Lesson A2", "★ 3 of ");
  }

  @Test
  void twoRunningCopiesBothKeepTheirWins() {
    TestPlayer one = start().enter("lesson a1");
    TestPlayer other = start().enter("lesson a2");
    one.press("Right", "Right");
    other.press("Right", "Right");

    assertThat(start().screen()).contains("2 of ", "★ 6 of ");
  }

  @Test
  void aDamagedDatabaseIsLeftAloneAndTheGamePlaysOn() throws IOException {
    Path file = Files.writeString(folder.resolve("progress.db"), "not a database, ".repeat(99));
    TestPlayer player = start();

    assertThat(player.screen()).contains("Progress is not being saved", "damaged");
    assertThat(player.press("Enter", "Right", "Right", "Esc").screen())
        .contains("★ 3 of ", "Progress is not being saved");
    assertThat(player.enter("challenge walk").screen()).contains("Progress is not being saved");
    assertThat(file).hasContent("not a database, ".repeat(99));
  }

  @Test
  void aClassSeesALeaderboardForEachLessonAndTheDailyChallenge() throws IOException {
    try (Store store = Store.open(folder.resolve("class.db"))) {
      PlayerProgress ada = store.progress(store.findOrAdd("ada"));
      Classes.inClass(ada).press("Enter", "Right", "Right");
      ada.add(
          Subject.challenge(Challenge.daily(LocalDate.now(Classes.CLOCK)).code()),
          PlayerResult.winning(2, 88));
      TestPlayer bob = Classes.inClass(store.progress(store.findOrAdd("bob")));
      bob.press("Enter", "Left", "Right", "Right").enter("lesson");

      assertThat(bob.screen()).contains("Nobody in the class");
      assertThat(bob.press("Left").screen()).containsPattern("(?s)1\\. .*ada.*2\\. .*bob");
      assertThat(bob.press("t").screen()).contains("1. ★★★  ada", "2. ★★☆  bob (you)");
      assertThat(bob.enter("challenge").press("t").screen()).contains("1. ★★☆  ada");
    }
  }
}
