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

  /** Returns the record of a lesson, from memory; {@link Tally#NONE} if it was never touched. */
  Tally lesson(String id);

  /** Returns the lesson that was attempted last. */
  Optional<String> lastLesson();

  /** Counts an attempt at a lesson, which becomes the last one played. */
  void attempt(String lesson);

  /** Counts one hint. */
  void hint(String lesson);

  /** Notes a stage, counted from 0; the furthest one is kept. */
  void reach(String lesson, int stage);

  void skip(String lesson);

  /** Notes a win, with 0 to 3 stars; the best stars and the best score are kept. */
  void finish(String lesson, int stars, double score);

  /** Notes a finished challenge, both under its code and under its mode and difficulty. */
  void finishChallenge(String code, String mode, int difficulty, int stars, double score);

  /** Returns the personal best for a challenge's code. */
  Tally challenge(String code);

  /** Returns the personal best among all challenges of a mode and a difficulty. */
  Tally challenges(String mode, int difficulty);

  /** Returns all who have finished a lesson, best first. It asks the database: keep the answer. */
  List<Standing> lessonLeaders(String lesson);

  /** Returns all who have finished a challenge, best first. It asks the database too. */
  List<Standing> challengeLeaders(String code);

  /** Writes what could not be saved earlier, and tells whether everything is saved now. */
  boolean flush();

  /** Returns what to tell the player while progress is not being saved. */
  Optional<String> notice();
}
