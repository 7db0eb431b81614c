package gridsweep.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LectureScriptTest {
  @TempDir Path folder;

  private TestPlayer open(String... lines) throws IOException {
    Files.write(folder.resolve("talk.txt"), List.of(lines));
    return TestPlayer.in("four-by-three", folder).enter("sweep", "script talk.txt");
  }

  /** Leaves out the status line and the footer. */
  private static List<String> page(TestPlayer player) {
    List<String> lines = player.settle().lines();
    return lines.subList(0, lines.size() - 3);
  }

  @Test
  void goingBackShowsEachEarlierScreen() throws IOException {
    TestPlayer player =
        open(
            "sweep 2",
            "view q",
            "gamma 0.5",
            "run",
            "diagram",
            "world corridor",
            "sweep",
            "rounds");
    List<List<String>> seen = new ArrayList<>();
    for (int line = 0; line < 8; line++) {
      seen.add(page(player));
      player.press("n");
    }
    for (int line = 7; line >= 0; line--) {
      assertThat(page(player.press("PgUp")))
          .as("before line %d", line + 1)
          .isEqualTo(seen.get(line));
    }
    assertThat(page(player.press("n"))).isEqualTo(seen.get(1));
  }

  @Test
  void explainDoesNotStallIt() throws IOException {
    String[] lines = {"# Look closely.", "explain 0,2", "sweep 2"};
    TestPlayer player = open(lines).press("n");
    assertThat(player.screen()).contains("Look closely.", "backup of 0,2");
    assertThat(player.press("n").settle().screen()).contains("sweep 3");
    assertThat(player.press("PgUp").settle().screen()).contains("Look closely.");
    assertThat(open(lines).press("N").settle().screen()).contains("sweep 3");
  }

  @Test
  void goingBackAsksBeforeItDropsTheUsersEdits() throws IOException {
    TestPlayer player = open("sweep", "sweep").press("n").enter("edit").press("Right", "x");
    assertThat(player.press("PgUp").screen()).contains("drops your own edits");
  }
}
