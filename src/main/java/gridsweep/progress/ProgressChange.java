package gridsweep.progress;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Additions to a player's progress, which are stored all together or not at all. */
public final class ProgressChange {
  final Map<Subject, PlayerResult> results = new HashMap<>();
  final Map<PuzzleRecord.Id, PuzzleRecord> puzzles = new HashMap<>();
  final Map<Subject, Checkpoint> checkpoints = new HashMap<>();
  final List<Coursework> work = new ArrayList<>();
  @Nullable String lastLesson;

  /** Adds to a result. If it is a lesson's, that becomes the one played last. */
  public ProgressChange add(Subject subject, PlayerResult gain) {
    results.merge(subject, gain, PlayerResult::plus);
    lastLesson = subject.kind().equals(Subject.LESSON) ? subject.id() : lastLesson;
    return this;
  }

  public ProgressChange add(PuzzleRecord.Id key, PuzzleRecord events) {
    puzzles.merge(key, events, PuzzleRecord::plus);
    return this;
  }

  public ProgressChange add(Coursework done) {
    work.add(done);
    return this;
  }

  public ProgressChange set(Subject subject, Checkpoint checkpoint) {
    checkpoints.put(subject, checkpoint);
    return this;
  }

  void addAll(ProgressChange later) {
    later.results.forEach(this::add);
    later.puzzles.forEach(this::add);
    checkpoints.putAll(later.checkpoints);
    work.addAll(later.work);
    lastLesson = later.lastLesson == null ? lastLesson : later.lastLesson;
  }

  boolean isEmpty() {
    return results.isEmpty() && puzzles.isEmpty() && checkpoints.isEmpty() && work.isEmpty();
  }
}
