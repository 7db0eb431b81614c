package gridsweep.progress;

import gridsweep.progress.Assignment.AssignmentPart;
import gridsweep.progress.Coursework.WorkResult;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A student's work, oldest first, and the marks that follow from it. */
public record Transcript(List<Coursework> work) {
  public List<Coursework> at(Assignment assignment, AssignmentPart part, int stage) {
    return work.stream()
        .filter(
            each ->
                each.stage() == stage
                    && each.part().equals(part.name())
                    && each.assignment().equals(assignment.name()))
        .toList();
  }

  /** Returns when a stage was first solved, within its tries and without seeing the solution. */
  public Optional<Instant> solvedAt(Assignment assignment, AssignmentPart part, int stage) {
    int misses = 0;
    for (Coursework each : at(assignment, part, stage)) {
      if (each.result().solves()) {
        return Optional.of(each.time());
      }
      if (each.result() == WorkResult.SHOWN
          || (each.result().isMiss() && ++misses == part.tries())) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Returns the tries left at a stage; empty if they are not limited, or it is solved. */
  public OptionalInt triesLeft(Assignment assignment, AssignmentPart part, int stage) {
    if (part.tries() == 0 || solvedAt(assignment, part, stage).isPresent()) {
      return OptionalInt.empty();
    }
    long misses =
        at(assignment, part, stage).stream().filter(each -> each.result().isMiss()).count();
    return OptionalInt.of((int) Math.max(0, part.tries() - misses));
  }

  /** Counts the stages of a part that are solved: on time, or with {@code late} at any time. */
  public long solved(Assignment assignment, AssignmentPart part, boolean late) {
    return IntStream.range(0, part.stages())
        .mapToObj(stage -> solvedAt(assignment, part, stage))
        .flatMap(Optional::stream)
        .filter(time -> late || !assignment.isLate(time))
        .count();
  }

  /** Returns the mark, to two decimals: for work on time, or with {@code late} for all work. */
  public double mark(Assignment assignment, boolean late) {
    double share =
        assignment.parts().stream()
            .mapToDouble(part -> (double) solved(assignment, part, late) / part.stages())
            .average()
            .orElse(0);
    return Math.round(100 * share * assignment.points()) / 100.0;
  }
}
