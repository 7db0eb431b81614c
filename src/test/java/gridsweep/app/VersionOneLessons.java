package gridsweep.app;

import gridsweep.app.home.GameSettings;
import gridsweep.app.home.LessonList;
import gridsweep.lesson.Campaign;
import gridsweep.lesson.Glossary;
import gridsweep.lesson.Lesson;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.Subject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;

/** Some lesson files as version 1 shipped them. They have dials, and stages that never vary. */
public final class VersionOneLessons {
  private static final Path FOLDER = Path.of("src/test/resources/gridsweep/app/lessons-version-1");
  private static final List<Lesson> LESSONS =
      Stream.of("return", "backup", "steps", "early", "risk", "mirage", "root-n")
          .map(VersionOneLessons::read)
          .toList();

  private VersionOneLessons() {}

  private static Lesson read(String id) {
    try {
      return Lesson.parse(Subject.lesson(id), Files.readString(FOLDER.resolve(id + ".toml")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts a game in which they come before their namesakes in the campaign. */
  public static TestPlayer atHome(PlayerProgress progress) {
    LessonList lessons =
        LessonList.leadingWith(
            new Campaign(List.of(new Campaign.Chapter("Version 1", LESSONS)), Glossary.builtIn()));
    return TestPlayer.atHome(new GameSettings(() -> lessons, progress, Clock.systemUTC(), false));
  }
}
