package gridsweep.lesson;

import gridsweep.progress.Assignment;
import gridsweep.progress.Assignment.AssignmentPart;
import gridsweep.progress.Coursework;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.Subject;
import java.time.Clock;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * The rules under which a lesson is played for an assignment.
 *
 * @param assignment gives it as it is now, since the instructor may move the due time
 */
public record Homework(Supplier<Assignment> assignment, AssignmentPart part, Clock clock) {
  /** Returns what its progress is kept under. Earlier play of the lesson counts for nothing. */
  Subject subject() {
    return Subject.assigned(assignment.get().name(), part.name());
  }

  /** Tells whether the solution and the free lab are still off. */
  boolean beforeDue() {
    return !assignment.get().isLate(clock.instant());
  }

  /** Returns the tries left at a stage. After the due time there is no limit to practice. */
  OptionalInt triesLeft(PlayerProgress progress, int stage) {
    Assignment now = assignment.get();
    AssignmentPart current = now.part(part.name()).orElse(part);
    return beforeDue() && current.tries() > 0
        ? progress.transcript().triesLeft(now, current, stage)
        : OptionalInt.empty();
  }

  Coursework work(int stage, Coursework.WorkResult result, String answer, String mistake) {
    return new Coursework(
        assignment.get().name(), part.name(), stage, clock.instant(), result, answer, mistake);
  }
}
