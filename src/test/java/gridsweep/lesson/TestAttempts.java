package gridsweep.lesson;

import gridsweep.lab.TestLabs;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.progress.Subject;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Plays the first stage of a lesson's text without a screen. */
final class TestAttempts {
  private TestAttempts() {}

  static Attempt of(String file, Consumer<Judgement> listener) {
    return new Attempt(
        Lesson.parse(Subject.lesson("hall"), file).puzzle(0, 1, 0, 0),
        TestLabs.host(Path.of("levels")),
        listener);
  }

  static void enter(Attempt attempt, String lines) {
    for (String line : lines.split("; ", -1)) {
      attempt.commands().execute(line);
      attempt.settle();
    }
  }
}
