package gridsweep.course;

import gridsweep.command.Numbers;
import gridsweep.progress.Assignment;
import gridsweep.progress.Assignment.AssignmentPart;
import gridsweep.progress.Coursework;
import gridsweep.progress.Transcript;
import gridsweep.text.PlainText;
import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;

/** Where a student stands with an assignment, in words. */
public record AssignmentStatus(Assignment assignment, Transcript transcript, Instant now) {
  public boolean isDone(AssignmentPart part) {
    return transcript.solved(assignment, part, true) == part.stages();
  }

  /** Returns a phrase such as "1 of 3 done · due Mon 1 Feb 23:59 GMT+1". */
  public String summary() {
    long done = assignment.parts().stream().filter(this::isDone).count();
    return done
        + " of "
        + assignment.parts().size()
        + " done · "
        + (assignment.isLate(now) ? "was due " : "due ")
        + assignment.dueText();
  }

  public String of(AssignmentPart part) {
    long solved = transcript.solved(assignment, part, true);
    long late = solved - transcript.solved(assignment, part, false);
    if (isDone(part)) {
      return late == 0
          ? "done"
          : late == solved ? "done, late" : "done, " + Numbers.count(late, "stage") + " late";
    }
    List<Coursework> work = transcript.at(assignment, part, 0);
    if (work.isEmpty()) {
      return part.isFile() ? "not handed in" : "not started";
    }
    if (!part.isFile()) {
      return solved
          + " of "
          + Numbers.count(part.stages(), "stage")
          + (late > 0 ? ", " + late + " late" : "");
    }
    OptionalInt left = transcript.triesLeft(assignment, part, 0);
    return PlainText.label(work.get(work.size() - 1).result())
        + (left.isPresent() ? ", tries left: " + left.getAsInt() : "");
  }
}
