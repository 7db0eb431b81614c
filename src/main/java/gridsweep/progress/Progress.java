package gridsweep.progress;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One player's progress. A change is on disk when its method returns, unless {@link #notice} then
 * says otherwise; no method throws because of the disk. Higher scores are better.
 */
public interface Progress {
  /** Returns progress that is stored nowhere. */
  static Progress inMemory(String name, long seed) {
    return new PlayerProgress(new Player(0, name, seed), null);
  }

  /** Returns the progress kept in a folder. Nothing is loaded or created until it is used. */
  static Progress local(Path folder) {
    return new PlayerProgress(
        Player.newcomer("you"), () -> Store.open(folder.resolve("progress.db")));
  }

  /**
   * Starts loading, which takes some tenths of a second, on another thread, and runs the action
   * there afterwards. The other methods wait for it, or load by themselves if this is not called.
   */
  void loadInBackground(Runnable whenLoaded);

  /** Returns whether the other methods will answer without loading first. It never waits. */
  boolean loaded();

  String name();

  /** Returns the player's own random seed, which is the same in every run. */
  long seed();

  /** Returns a result, from memory; {@link Tally#NONE} if it was never touched. */
  Tally tally(Subject subject);

  default Tally lesson(String id) {
    return tally(Subject.lesson(id));
  }

  /** Returns the lesson that was played last. */
  Optional<String> lastLesson();

  /** Returns the record of a puzzle. It asks the database, so other windows' events are in it. */
  PuzzleRecord puzzle(PuzzleRecord.Key key);

  /** Returns where the latest run of a lesson or challenge stands. It asks the database too. */
  Optional<Checkpoint> checkpoint(Subject subject);

  void save(Change change);

  default void add(Subject subject, Tally gain) {
    save(new Change().add(subject, gain));
  }

  /** Returns all who have finished, best first. It asks the database: keep the answer. */
  List<Standing> leaders(Subject subject);

  /** Writes what could not be saved earlier, and tells whether everything is saved now. */
  boolean flush();

  /** Returns what to tell the player while progress is not being saved. */
  Optional<String> notice();
}
