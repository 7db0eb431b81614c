package gridsweep.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.TestPlayer;
import gridsweep.app.assembly.App;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Subject;
import gridsweep.world.Worlds;
import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.Test;

class HomeTest {
  private final PlayerProgress progress = PlayerProgress.inMemory("you", 1);

  @Test
  void oneEnterPutsANewcomerOnTheBoard() {
    TestPlayer player = TestPlayer.atHome(progress);
    assertThat(player.screen())
        .contains("► Play", "Lesson 1:", "Campaign", "Challenges", "Free lab");

    assertThat(player.press("Enter").screen()).contains("Lesson 1", "@", "←↑↓→ move");
  }

  @Test
  void theBannerIsSolvedAndThenRests() {
    assertThat(TestPlayer.atHome(progress).lines().get(0))
        .containsPattern("value iteration, sweep [3-5]\\d ");
  }

  @Test
  void theFirstFrameNeedsNeitherLessonsNorProgress() {
    UserContext user = TestLabs.host(Path.of("levels"));
    GameSettings unloadable =
        new GameSettings(
            () -> {
              throw new AssertionError("the lessons were asked for");
            },
            progress,
            Clock.systemUTC(),
            false);

    assertThat(TestPlayer.firstFrame(terminal -> new App(terminal, user, unloadable, null)))
        .contains("► Play", "Free lab");
    assertThat(
            new TestPlayer(
                    terminal -> new App(terminal, user, unloadable, Worlds.builtIn("corridor")))
                .press("Space")
                .screen())
        .contains("Corridor");
  }

  @Test
  void continuingPassesOverWhatIsFinishedOrSkipped() {
    TestPlayer player =
        Classes.atHome(progress)
            .press("Enter", "Right", "Right", "Enter", "Enter")
            .enter("skip")
            .press("Esc");

    assertThat(player.screen()).contains("► Continue", "Lesson A3: Third", "1 of ", "★ 3 of ");
  }

  @Test
  void withEverythingFinishedTheWeakestLessonIsNext() {
    LessonList lessons = Classes.SYLLABUS;
    lessons
        .entries()
        .forEach(
            entry ->
                progress.add(
                    Subject.lesson(entry.lesson().id()),
                    PlayerResult.winning(entry.number().equals("2") ? 1 : 3, 100)));

    assertThat(lessons.next(progress).number()).isEqualTo("2");
  }

  @Test
  void theFreeLabLeadsBackHomeAndKeepsItsState() {
    TestPlayer player = Classes.atHome(progress).click("Free lab").press("Space", "Space");
    String heading = player.lines().get(0);

    assertThat(heading).contains("Small gridworld", "sweep 2");
    assertThat(player.press("Esc").screen()).contains("► Free lab");
    assertThat(player.press("Enter").lines().get(0)).isEqualTo(heading);
  }

  @Test
  void aLabOpenedWithAWorldLeadsHomeAndBack() {
    TestPlayer player = TestPlayer.in("corridor").enter("home");

    assertThat(player.screen()).contains("► Play").doesNotContain("Esc back");
    assertThat(player.enter("lab").screen()).contains("Corridor");
  }

  @Test
  void theMapShowsStarsWhatIsNextAndTheSelectedIdea() {
    progress.add(Subject.lesson("own/a"), PlayerResult.ATTEMPT);
    progress.add(Subject.lesson("own/a"), PlayerResult.winning(2, 75));
    TestPlayer player = Classes.atHome(progress).press("Down", "Enter");

    assertThat(player.screen())
        .containsPattern("\\(A1\\)━+\\[A2]─+\\(A3\\)")
        .containsPattern("★★☆ +next")
        .contains("The idea of Second.", "not played yet")
        .doesNotContain("leaderboard");
    assertThat(player.press("Left").screen()).contains("The idea of First.", "your best ★★☆ ·");
  }

  @Test
  void theMouseSelectsAndThenPlaysAnyLesson() {
    TestPlayer player = Classes.atHome(progress).click("Campaign").click("A3");

    assertThat(player.screen()).contains("Lesson A3: Third");
    assertThat(player.click("A3").screen()).contains("Walk to the goal.");
    assertThat(player.press("Esc").lines().get(0)).contains("Campaign");
  }

  @Test
  void theWholeCampaignIsOnTheMapAtOnce() {
    TestPlayer player = TestPlayer.atHome(progress).enter("lesson");

    for (LessonList.NumberedLesson entry : LessonList.builtIn().entries()) {
      assertThat(player.screen())
          .contains(entry.chapter().title())
          .containsPattern("[(\\[]" + entry.number() + "[)\\]]");
    }
  }

  @Test
  void lessonsOpenByNumberOrNameAndAWrongOneIsExplained() {
    TestPlayer player = Classes.atHome(progress);

    assertThat(player.enter("lesson a2").lines().get(0)).contains("Lesson A2  Second");
    assertThat(player.enter("lesson own/c").lines().get(0)).contains("Lesson A3  Third");
    assertThat(player.enter("lesson 99").screen())
        .contains("Third", "There is no lesson \"99\". They go from 1 to ");
  }

  @Test
  void everyScreenDrawsAtAnySize() {
    TestPlayer player = Classes.atHome(progress);
    for (String line : new String[] {"home", "lesson", "challenge"}) {
      player.enter(line);
      for (int[] size : new int[][] {{50, 14}, {79, 20}, {200, 15}, {60, 60}, {200, 60}}) {
        assertThat(player.resize(size[0], size[1]).press("Up").screen())
            .containsPattern("► \\w|\\[\\w+]");
      }
    }
  }
}
