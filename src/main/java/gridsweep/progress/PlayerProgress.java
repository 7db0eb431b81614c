package gridsweep.progress;

import gridsweep.progress.ProgressTables.Saved;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One player's progress. A change is on disk when {@link #save} returns, unless {@link #notice}
 * then says otherwise. No method throws because of the disk: play goes on from memory and the write
 * is retried, so nothing is missing once a full disk has room again.
 */
public final class PlayerProgress {
  /** Opens the store. */
  interface Source {
    Store open() throws IOException;
  }

  private static final long RETRY_MILLIS = 2000;
  private static final int MOST_RETRIES = 50_000;

  private final @Nullable Source source;
  private ProgressChange unsaved = new ProgressChange();
  private Player player;
  private @Nullable ProgressTables tables;
  private Saved saved = new Saved(Map.of(), null);
  private @Nullable String notice;
  private volatile boolean loaded;
  private boolean retrying;

  /** A player whose id is 0 is found in the store by name, or added to it. */
  PlayerProgress(Player player, @Nullable Source source) {
    this.player = player;
    this.source = source;
    loaded = source == null;
  }

  /** Returns progress that is stored nowhere. */
  public static PlayerProgress inMemory(String name, long seed) {
    return new PlayerProgress(new Player(0, name, seed), null);
  }

  /** Returns the progress kept in a folder. Nothing is loaded or created until it is used. */
  public static PlayerProgress local(Path folder) {
    return new PlayerProgress(
        Player.newcomer("you"), () -> Store.open(folder.resolve("progress.db")));
  }

  /**
   * Starts loading, which takes some tenths of a second, on another thread, and runs the action
   * there afterwards. The other methods wait for it, or load by themselves if this is not called.
   */
  public void loadInBackground(Runnable whenLoaded) {
    Thread loader =
        new Thread(
            () -> {
              load();
              whenLoaded.run();
            },
            "progress");
    loader.setDaemon(true);
    loader.start();
  }

  /** Returns whether the other methods will answer without loading first. It never waits. */
  public boolean loaded() {
    return loaded;
  }

  private synchronized void load() {
    if (!loaded) {
      synchronize();
    }
  }

  /** Writes what is unsaved, and reads what is stored. */
  private synchronized void synchronize() {
    if (source == null) {
      return;
    }
    try {
      if (tables == null) {
        tables = connect(source);
      }
      saved = unsaved.isEmpty() ? tables.of(player) : tables.add(player, unsaved);
      unsaved = new ProgressChange();
      tables.requireWritable();
      notice = null;
    } catch (IOException e) {
      notice = "Progress is not being saved: " + e.getMessage() + ".";
      if (!retrying && !unsaved.isEmpty()) {
        retrying = true;
        retryLater(RETRY_MILLIS, MOST_RETRIES);
      }
    }
    loaded = true;
  }

  /** Writes what could not be saved earlier, and tells whether everything is saved now. */
  public synchronized boolean flush() {
    if (!unsaved.isEmpty()) {
      synchronize();
    }
    return source == null || unsaved.isEmpty();
  }

  /** On a server, this goes on for about a day after the player has left. */
  private void retryLater(long millis, int retriesLeft) {
    CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS)
        .execute(() -> retry(retriesLeft));
  }

  private synchronized void retry(int retriesLeft) {
    long began = System.nanoTime();
    retrying = !flush() && retriesLeft > 0;
    if (retrying) {
      // A try on a locked file holds up the screen, so slow tries are made less often.
      long took = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
      retryLater(RETRY_MILLIS + 20 * took, retriesLeft - 1);
    }
  }

  private ProgressTables connect(Source from) throws IOException {
    Store store = from.open();
    if (player.id() == 0) {
      try {
        player = store.findOrAdd(player);
      } catch (IOException e) {
        store.close();
        throw e;
      }
    }
    return store.tables();
  }

  public synchronized void save(ProgressChange change) {
    load();
    unsaved.addAll(change);
    synchronize();
  }

  public void add(Subject subject, PlayerResult gain) {
    save(new ProgressChange().add(subject, gain));
  }

  public PlayerResult lesson(String id) {
    return result(Subject.lesson(id));
  }

  /** Returns a result, from memory; {@link PlayerResult#NONE} if it was never touched. */
  public synchronized PlayerResult result(Subject subject) {
    load();
    return saved
        .results()
        .getOrDefault(subject, PlayerResult.NONE)
        .plus(unsaved.results.getOrDefault(subject, PlayerResult.NONE));
  }

  /** Returns all who have finished, best first. It asks the database: keep the answer. */
  public synchronized List<Standing> leaders(Subject subject) {
    PlayerResult own = result(subject);
    Map<String, PlayerResult> everyone = read(from -> from.at(subject), new HashMap<>());
    // Counts are added twice here, but ranks use only the bests.
    everyone.merge(player.name(), own, PlayerResult::plus);
    return Standing.rank(everyone);
  }

  public synchronized String name() {
    return player.name();
  }

  /** Returns the player's own random seed, which is the same in every run. */
  public synchronized long seed() {
    load();
    return player.seed();
  }

  /** Returns the lesson that was played last. */
  public synchronized Optional<String> lastLesson() {
    load();
    return Optional.ofNullable(
        unsaved.lastLesson != null ? unsaved.lastLesson : saved.lastLesson());
  }

  /** Returns the record of a puzzle. It asks the database, so other windows' events are in it. */
  public synchronized PuzzleRecord puzzle(PuzzleRecord.Id key) {
    return read(from -> from.puzzle(player, key), PuzzleRecord.NONE)
        .plus(unsaved.puzzles.getOrDefault(key, PuzzleRecord.NONE));
  }

  /** Returns where the latest run of a lesson or challenge stands. It asks the database too. */
  public synchronized Optional<Checkpoint> checkpoint(Subject subject) {
    return Optional.ofNullable(unsaved.checkpoints.get(subject))
        .or(() -> read(from -> from.checkpoint(player, subject), Optional.empty()));
  }

  /** Returns the work at assignments. It asks the database too. */
  public synchronized Transcript transcript() {
    List<Coursework> stored = read(from -> from.course().transcript(player).work(), List.of());
    return new Transcript(Stream.concat(stored.stream(), unsaved.work.stream()).toList());
  }

  private interface Query<T> {
    T ask(ProgressTables tables) throws IOException;
  }

  /** Play goes on when the store cannot be read. */
  private <T> T read(Query<T> query, T otherwise) {
    load();
    try {
      return tables == null ? otherwise : query.ask(tables);
    } catch (IOException unreadable) {
      return otherwise;
    }
  }

  /** Returns what to tell the player while progress is not being saved. */
  public synchronized Optional<String> notice() {
    load();
    return Optional.ofNullable(notice);
  }
}
