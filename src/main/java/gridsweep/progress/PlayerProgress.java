package gridsweep.progress;

import gridsweep.progress.Tallies.Saved;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Progress as what is stored plus what could not be stored yet. Play goes on without a store, and
 * failed writes are retried, so nothing is missing once a full disk has room again.
 */
final class PlayerProgress implements Progress {
  /** Opens the store. */
  interface Source {
    Store open() throws IOException;
  }

  private static final long RETRY_MILLIS = 2000;
  private static final int MOST_RETRIES = 50_000;

  private final @Nullable Source source;
  private Change unsaved = new Change();
  private Player player;
  private @Nullable Tallies tallies;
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

  @Override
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

  @Override
  public boolean loaded() {
    return loaded;
  }

  private synchronized void load() {
    if (!loaded) {
      save();
    }
  }

  private synchronized void save() {
    if (source == null) {
      return;
    }
    try {
      if (tallies == null) {
        tallies = connect(source);
      }
      saved = unsaved.isEmpty() ? tallies.of(player) : tallies.add(player, unsaved);
      unsaved = new Change();
      tallies.requireWritable();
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

  @Override
  public synchronized boolean flush() {
    if (!unsaved.isEmpty()) {
      save();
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

  private Tallies connect(Source from) throws IOException {
    Store store = from.open();
    if (player.id() == 0) {
      try {
        player = store.findOrAdd(player);
      } catch (IOException e) {
        store.close();
        throw e;
      }
    }
    return store.tallies();
  }

  @Override
  public synchronized void save(Change change) {
    load();
    unsaved.addAll(change);
    save();
  }

  @Override
  public synchronized Tally tally(Subject subject) {
    load();
    return saved
        .tallies()
        .getOrDefault(subject, Tally.NONE)
        .plus(unsaved.tallies.getOrDefault(subject, Tally.NONE));
  }

  @Override
  public synchronized List<Standing> leaders(Subject subject) {
    Tally own = tally(subject);
    Map<String, Tally> everyone = read(tables -> tables.at(subject), new HashMap<>());
    // Counts are added twice here, but ranks use only the bests.
    everyone.merge(player.name(), own, Tally::plus);
    return Standing.rank(everyone);
  }

  @Override
  public synchronized String name() {
    return player.name();
  }

  @Override
  public synchronized long seed() {
    load();
    return player.seed();
  }

  @Override
  public synchronized Optional<String> lastLesson() {
    load();
    return Optional.ofNullable(
        unsaved.lastLesson != null ? unsaved.lastLesson : saved.lastLesson());
  }

  @Override
  public synchronized PuzzleRecord puzzle(PuzzleRecord.Key key) {
    return read(tables -> tables.puzzle(player, key), PuzzleRecord.NONE)
        .plus(unsaved.puzzles.getOrDefault(key, PuzzleRecord.NONE));
  }

  @Override
  public synchronized Optional<Checkpoint> checkpoint(Subject subject) {
    return Optional.ofNullable(unsaved.checkpoints.get(subject))
        .or(() -> read(tables -> tables.checkpoint(player, subject), Optional.empty()));
  }

  private interface Query<T> {
    T ask(Tallies tables) throws IOException;
  }

  /** Play goes on when the store cannot be read. */
  private <T> T read(Query<T> query, T otherwise) {
    load();
    try {
      return tallies == null ? otherwise : query.ask(tallies);
    } catch (IOException unreadable) {
      return otherwise;
    }
  }

  @Override
  public synchronized Optional<String> notice() {
    load();
    return Optional.ofNullable(notice);
  }
}
