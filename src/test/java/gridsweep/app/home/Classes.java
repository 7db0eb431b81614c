package gridsweep.app.home;

import gridsweep.app.TestPlayer;
import gridsweep.lesson.Campaign;
import gridsweep.lesson.Glossary;
import gridsweep.lesson.Lesson;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.Subject;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;

/** A game that begins with three lessons, each won by two steps to the right. */
final class Classes {
  static final LessonList SYLLABUS =
      LessonList.leadingWith(
          new Campaign(
              List.of(
                  new Campaign.Chapter(
                      "Week one",
                      List.of(lesson("a", "First"), lesson("b", "Second"), lesson("c", "Third")))),
              Glossary.builtIn()));

  /** A Monday. */
  static final Clock CLOCK = Clock.fixed(Instant.parse("2025-03-03T12:00:00Z"), ZoneOffset.UTC);

  private Classes() {}

  private static Lesson lesson(String name, String title) {
    return Lesson.parse(
        Subject.lesson("own/" + name),
        """
        title = "TITLE"
        idea = "The idea of TITLE."
        world = "line"
        levels.line.map = "S.G"
        [[stage]]
        task = "walk"
        text = "Walk to the goal."
        goal = "arrived"
        cost = "moves"
        solution = "go right right"
        """
            .replace("TITLE", title));
  }

  static TestPlayer atHome(PlayerProgress progress) {
    return TestPlayer.atHome(new GameSettings(() -> SYLLABUS, progress, CLOCK, false));
  }

  static TestPlayer inClass(PlayerProgress progress) {
    return TestPlayer.atHome(new GameSettings(() -> SYLLABUS, progress, CLOCK, true));
  }
}
