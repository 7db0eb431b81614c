package gridsweep.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.TestPlayer;
import gridsweep.app.assembly.App;
import gridsweep.course.Syllabus;
import gridsweep.course.SyllabusReader;
import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.lab.TestLabs;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.Campaign;
import gridsweep.progress.Coursework.WorkResult;
import gridsweep.progress.Store;
import gridsweep.progress.Transcript;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssignedLessonTest {
  private static final String QUIZ =
      """
      title = "Quiz"
      world = "small-gridworld"
      [[stage]]
      task = "number"
      text = "What is six times seven?"
      answer = "42"
      hints = ["Think."]
      mistakes = [{ when = "near(13)", say = "That is the sum." }]
      [[stage]]
      task = "number"
      vary = { n = "pick(range(100, 900))" }
      text = "Type {n} please."
      answer = "n"
      mistakes = [{ say = "Secret: it is {answer}." }]
      """;

  @TempDir Path folder;
  private Store store;
  private Syllabus syllabus;

  @BeforeEach
  void teach() throws IOException {
    Files.writeString(folder.resolve("quiz.toml"), QUIZ);
    Files.writeString(folder.resolve("other.toml"), QUIZ);
    store = Store.open(folder.resolve("class.db"));
    dueOn("2025-04-01");
  }

  @AfterEach
  void close() throws IOException {
    store.close();
  }

  private void dueOn(String day) {
    String file =
        "[[assignment]]\nname = 'hw1'\ndue = "
            + day
            + "T12:00:00Z\ntries = 2\nlessons = ['own/quiz']";
    syllabus = SyllabusReader.read(file, new FileDocuments(folder), Limits.DEFAULT);
  }

  private TestPlayer student(String name) throws IOException {
    UserContext alone = TestLabs.host(folder);
    Worlds worlds =
        alone.worlds().closing(world -> syllabus.whyClosed(world, Classes.CLOCK.instant()));
    UserContext user =
        new UserContext(
            worlds, alone.documents(), null, Runnable::run, Runnable::run, 1 << 20, () -> {});
    GameSettings settings =
        new GameSettings(
            () -> LessonList.leadingWith(Campaign.read(new FileDocuments(folder))),
            store.progress(store.findOrAdd(name)),
            Classes.CLOCK,
            true,
            () -> syllabus);
    return new TestPlayer(terminal -> new App(terminal, user, settings, null));
  }

  private Transcript transcript(String name) throws IOException {
    return store.course().transcript(store.findOrAdd(name));
  }

  private double mark(String name, boolean late) throws IOException {
    return transcript(name).mark(syllabus.assignments().get(0), late);
  }

  private static String asked(TestPlayer player) {
    return Pattern.compile("Type (\\d+)")
        .matcher(player.screen())
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  @Test
  void eachStepIsRecordedAndTheHomeScreenKeepsCount() throws IOException {
    TestPlayer ada = student("ada");
    assertThat(ada.screen()).contains("hw1: 0 of 1 done · due Tue 1 Apr 12:00 GMT");
    ada.press("Enter", "Enter").enter("answer 13", "hint force", "answer 42").press("Enter");
    ada.enter("answer " + asked(ada), "home");
    assertThat(ada.screen()).contains("hw1: 1 of 1 done");
    assertThat(transcript("ada").work().subList(1, 4))
        .map(work -> work.result() + " " + work.answer() + " " + work.mistake())
        .containsExactly("WRONG 13 near(13)", "HINT 1 ", "RIGHT 42 ");
    assertThat(mark("ada", false)).isEqualTo(100);
    assertThat(store.lessons(store.findOrAdd("ada")).get("own/quiz").finished()).isTrue();
  }

  @Test
  void noShortcutWorksBeforeTheDueTime() throws IOException {
    Files.writeString(
        folder.resolve("copy.toml"),
        Worlds.builtIn("small-gridworld").with("gamma", 0.5).toToml().orElseThrow());
    TestPlayer eve = student("eve").enter("lesson own/quiz");
    assertThat(eve.enter("show force").screen()).contains("off until hw1 is due");
    assertThat(eve.enter("retry", "free force").screen()).contains("off until hw1 is due");
    for (String line : List.of("world small-gridworld", "world copy", "lesson own/other")) {
      assertThat(eve.enter("home", line).screen()).contains("is closed until hw1 is due");
    }
    eve.enter("lesson own/quiz", "answer 1", "restart", "answer 2", "restart", "answer 42");
    assertThat(eve.screen()).contains("tries left: 0");
    assertThat(transcript("eve").work()).noneMatch(work -> work.result() == WorkResult.RIGHT);
    eve.press("Enter").enter("answer 0");
    assertThat(eve.screen()).contains("Until this is").doesNotContain("Secret");
    eve.press("Enter").enter("answer " + asked(eve));
    assertThat(mark("eve", false)).isEqualTo(50);
  }

  @Test
  void aWorldThatIsOpenClosesWhenItIsAssigned() throws IOException {
    dueOn("2025-01-01");
    TestPlayer eve = student("eve").enter("world small-gridworld");
    dueOn("2025-04-01");
    assertThat(eve.enter("sweep").screen()).contains("is closed until").doesNotContain("-1.0");
    assertThat(eve.enter("world corridor").screen()).contains("Corridor");
  }

  @Test
  void lateWorkCountsApartAndAShownSolutionNever() throws IOException {
    dueOn("2025-01-01");
    TestPlayer bo = student("bo").enter("lesson own/quiz", "show force").press("Enter");
    bo.enter("answer " + asked(bo));
    assertThat(List.of(mark("bo", false), mark("bo", true))).containsExactly(0.0, 50.0);
  }
}
