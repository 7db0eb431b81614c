package gridsweep.progress;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Lessons and files with a due time. Each part is worth an equal share of the points. */
public record Assignment(
    String name, OffsetDateTime due, double points, List<AssignmentPart> parts) {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("EEE d MMM HH:mm O", Locale.US);

  /**
   * A lesson, or a file to hand in, which counts as one stage.
   *
   * @param tries the tries at each stage; 0 for no limit
   */
  public record AssignmentPart(String name, boolean isFile, int stages, int tries) {}

  public boolean isLate(Instant time) {
    return time.isAfter(due.toInstant());
  }

  /** Returns a time in the due time's zone, to the second. */
  public OffsetDateTime inZone(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).atOffset(due.getOffset());
  }

  /** Returns the due time as in "Mon 1 Feb 23:59 GMT+1". */
  public String dueText() {
    return TIME.format(due);
  }

  public Optional<AssignmentPart> part(String partName) {
    return parts.stream().filter(part -> part.name().equals(partName)).findFirst();
  }
}
