package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No way of leaving loses an edit without a question. */
class UnsavedEditsTest {
  @TempDir Path folder;

  private TestPlayer edited() {
    return TestPlayer.in("frozen-lake", folder).enter("paint wall 0,1");
  }

  @Test
  void ctrlCAtAnotherQuestionStillAsks() throws IOException {
    Files.writeString(folder.resolve("a.toml"), "mine");
    TestPlayer player = edited().enter("save a").send(Event.Signal.INTERRUPT);
    assertThat(player.screen()).contains("Quit anyway?");
    assertThat(player.send(Event.Signal.INTERRUPT).playing()).isFalse();
  }

  @Test
  void quittingSavesAWinOnceThereIsRoomAndOtherwiseAsks() throws IOException {
    Path obstacle = Files.createFile(folder.resolve("home"));
    PlayerProgress progress = PlayerProgress.local(obstacle);
    TestPlayer player = TestPlayer.atHome(progress);
    progress.add(Subject.lesson("a"), PlayerResult.winning(3, 1));
    assertThat(player.press("q").screen()).contains("not being saved", "anyway?");
    Files.delete(obstacle);
    assertThat(player.press("n", "q").playing()).isFalse();
    assertThat(PlayerProgress.local(obstacle).lesson("a").stars()).isEqualTo(3);
  }

  @Test
  void aSaveThatWasWrittenOverNoLongerCounts() {
    TestPlayer player = edited().enter("save a", "paint wall 0,2", "save a", "undo");
    assertThat(player.press("q").screen()).contains("Quit anyway?");
    assertThat(player.press("n").enter("redo", "start 1,0").press("q").playing()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "world force force corridor",
        ": world force corridor",
        "world \"for\"ce corridor"
      })
  void aScriptCannotForceItsWay(String line) throws IOException {
    Files.writeString(folder.resolve("s.txt"), line);
    TestPlayer player = edited().enter("script s.txt").press("n");
    assertThat(player.screen()).contains("not saved");
  }

  @ParameterizedTest
  @ValueSource(strings = {"back", "home", "lesson 2", "challenge"})
  void aLessonsFreeLabAsksBeforeItCloses(String line) {
    TestPlayer player =
        TestPlayer.atHome(PlayerProgress.inMemory("you", 0)).enter("lesson 1", "free force");
    player.enter("resize 9 9", line);
    assertThat(player.screen()).contains("Leave anyway?");
    assertThat(player.press("n").lines().get(0)).contains("*");
    assertThat(player.enter(line).press("y").lines().get(0)).doesNotContain("*");
  }
}
