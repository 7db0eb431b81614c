package gridsweep.progress;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Additions to a player's progress, which are stored all together or not at all. */
public final class Change {
  final Map<Subject, Tally> tallies = new HashMap<>();
  final Map<PuzzleRecord.Key, PuzzleRecord> puzzles = new HashMap<>();
  final Map<Subject, Checkpoint> checkpoints = new HashMap<>();
  @Nullable String lastLesson;

  /** Adds to a result. If it is a lesson's, that becomes the one played last. */
  public Change add(Subject subject, Tally gain) {
    tallies.merge(subject, gain, Tally::plus);
    lastLesson = subject.kind().equals(Subject.LESSON) ? subject.id() : lastLesson;
    return this;
  }

  public Change add(PuzzleRecord.Key key, PuzzleRecord events) {
    puzzles.merge(key, events, PuzzleRecord::plus);
    return this;
  }

  public Change set(Subject subject, Checkpoint checkpoint) {
    checkpoints.put(subject, checkpoint);
    return this;
  }

  void addAll(Change later) {
    later.tallies.forEach(this::add);
    later.puzzles.forEach(this::add);
    checkpoints.putAll(later.checkpoints);
    lastLesson = later.lastLesson == null ? lastLesson : later.lastLesson;
  }

  boolean isEmpty() {
    return tallies.isEmpty() && puzzles.isEmpty() && checkpoints.isEmpty();
  }
}
