package gridsweep.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.TestPlayer;
import gridsweep.lesson.Campaign;
import gridsweep.lesson.Glossary;
import gridsweep.lesson.Lesson;
import gridsweep.lesson.Score;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Subject;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a try, a miss and a win look like, and what they count for. */
class WinningTest {
  private static final String PAINT =
      """
      levels.here.map = "HS.G"
      [[stage]]
      task = "paint"
      text = "Lead it home."
      goal = "worth(start) == vstar(start)"
      solution = "arrow right all; check"
      """;

  private static final String PROSPECT =
      """
      levels.here.map = ".a.\\n..b"
      levels.here.tiles = { a = {}, b = {} }
      [[stage]]
      task = "prospect"
      text = "Which is best?"
      mines = { a = [0, 2, 4], b = [2, 4, 6] }
      battery = 3
      digs = 99
      luck = 1
      """;

  private final PlayerProgress progress = PlayerProgress.inMemory("ada", 1);

  private TestPlayer playing(String stage) {
    Lesson lesson = Lesson.parse(Subject.lesson("own/x"), "title = 'X'\nworld = 'here'\n" + stage);
    LessonList lessons =
        LessonList.leadingWith(
            new Campaign(
                List.of(new Campaign.Chapter("Week one", List.of(lesson))), Glossary.builtIn()));
    return TestPlayer.atHome(new GameSettings(() -> lessons, progress, Classes.CLOCK, false))
        .press("Enter");
  }

  @Test
  void aTryIsFreeAndAMissPlaysOut() {
    TestPlayer player = playing(PAINT).enter("arrow left all");
    assertThat(player.press("p").screen()).contains("comes to grief after 1 move", "★★★");
    assertThat(player.enter("check").screen()).contains("comes to grief", "★★☆");
  }

  @Test
  void handingInTheSameMissAgainCostsNothing() {
    TestPlayer player = playing(PAINT).enter("arrow left all").press("Enter", "Enter");
    assertThat(player.press("Enter", "Right", "Enter", "Enter").screen())
        .contains("Change something first", "★★☆");
    assertThat(player.enter("arrow right all").press("Enter").screen()).contains("Done!");
  }

  @Test
  void afterAWinTheAgentWalksAndTheChapterEnds() {
    TestPlayer player = playing(PAINT).enter("arrow right all", "check");
    assertThat(player.screen()).contains("The agent arrives in 2 moves.");
    assertThat(player.press("Enter").screen()).contains("Perfect!").doesNotContain("point");
    assertThat(player.press("Enter").screen()).contains("Week one", "P E R F E C T", "★ 3 of 3");
    assertThat(player.press("Enter").lines().get(0)).contains("Lesson 1");
  }

  @Test
  void theAgentHidesNoMarkAndTheTrailNoWord() {
    String walk =
        """
        levels.here.map = "S......G\\n........\\n........\\n........\\n........\\n........\\n........"
        [[stage]]
        task = "walk"
        text = "Go."
        goal = "arrived"
        ends = "over or agent == '1,0'"
        solution = "until over: go right"
        mistakes = [{ say = "Not down.", mark = "agent" }]
        """;
    assertThat(playing(walk).press("Down").screen()).contains("@", "✗");
    assertThat(playing(walk).enter("go" + " right".repeat(7)).screen())
        .contains("Done!")
        .doesNotContain("goa∘");
  }

  @Test
  void aChapterThatIsSkippedIsNoOccasion() {
    assertThat(playing(PAINT).enter("skip").lines().get(0)).contains("Lesson 1");
  }

  @Test
  void theLastLessonEndsTheCampaign() {
    progress.add(Subject.lesson("finale"), PlayerResult.winning(2, 0));
    assertThat(TestPlayer.atHome(progress).enter("lesson finale", "skip").screen())
        .contains("C A M P A I G N", "still to win", "Thank you for playing. @★");
  }

  @Test
  void scoutsProveARoute() {
    assertThat(playing(PROSPECT).press("Right", "Space", "Right", "Down", "Enter").screen())
        .contains("Proved: route B", "★★★");
  }

  @Test
  void runningOutNamesABetterPathAndAReplayCostsAStar() {
    TestPlayer player =
        playing(PROSPECT.replace("[0, 2, 4], b = [2, 4, 6]", "[0, 9, 18], b = [8, 17, 26]"))
            .enter("scout 0,0", "scout 0,0", "scout 0,0", "scout 0,0");
    assertThat(player.screen()).contains("No scouts are left", "path A0 A1", "A replay");
    assertThat(player.press("Enter", "Right", "Space", "Right", "Down", "Enter").screen())
        .contains("Proved: route B", "★★☆");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"1,2 | unlucky | ★★★", "0,0 | Scout 1 | ★★☆"})
  void badLuckCostsNoStarButAWastedScoutDoes(String first, String review, String stars) {
    String stage = PROSPECT.replace("[0, 2, 4], b = [2, 4, 6]", "[0, -9, 9], b = [4, 13, 22]");
    assertThat(playing(stage).enter("scout " + first, "scout 0,1").screen())
        .contains(review, "Done! " + stars);
  }

  @Test
  void scoutsCannotBeTakenBackByARetryOrANewStart() {
    TestPlayer player = playing(PROSPECT).enter("scout 0,0").press("r");
    assertThat(player.screen()).contains("Start again?", "★★★");
    assertThat(player.press("y").screen()).contains("scouts 0 of 4", "★★☆");
    assertThat(playing(PROSPECT).screen()).contains("had a peek", "★★☆");
  }

  @Test
  void aPuzzleThatVariesIsDrawnAnewAfterAScoutAtNoCost() {
    String varied =
        """
        levels.here.map = "SG"
        [[stage]]
        task = "prospect"
        world = "prospect-1-{n}"
        vary = { n = "pick(range(1, 999))" }
        text = "Which is best?"
        """;
    TestPlayer player = playing(varied);
    String first = String.join("\n", player.lines().subList(1, 14));
    player.enter("scout 0,1");
    assertThat(playing(varied).screen()).doesNotContain(first).contains("★★★");
  }

  @Test
  void drawingAPathIsFreeAndAShortOneIsNotSent() {
    TestPlayer player = playing(PROSPECT).press("Space", "Right", "Enter");
    assertThat(player.screen()).contains("scouts 0 of 4", "2 of 3 cells", "Draw the rest");
    assertThat(player.press("Left").screen()).contains("1 of 3 cells");
    assertThat(player.press("Space").screen()).contains("Space starts a path");
    assertThat(player.enter("scout 0,0 1,1").screen()).contains("each next to the last");
  }

  @Test
  void aStreakLastsUntilADayIsMissed(@TempDir Path folder) {
    LocalDate day = LocalDate.of(2027, 2, 27);
    for (int later : List.of(-2, 0, 1, 2)) {
      new Daily(day.plusDays(later), PlayerProgress.local(folder)).record(new Score(1, 0));
    }
    assertThat(List.of(2, 3, 4))
        .map(later -> new Daily(day.plusDays(later), PlayerProgress.local(folder)).streak())
        .containsExactly(3, 3, 0);
  }
}
