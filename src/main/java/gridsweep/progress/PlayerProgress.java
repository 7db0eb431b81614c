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
  private final Map<Subject, Tally> unsaved = new HashMap<>();
  private Player player;
  private @Nullable Tallies tallies;
  private Saved saved = new Saved(Map.of(), null);
  private @Nullable String unsavedLastLesson;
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
      saved =
          unsaved.isEmpty() ? tallies.of(player) : tallies.add(player, unsaved, unsavedLastLesson);
      unsaved.clear();
      unsavedLastLesson = null;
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

  private synchronized void gain(Map<Subject, Tally> gains) {
    load();
    gains.forEach((subject, gain) -> unsaved.merge(subject, gain, Tally::plus));
    save();
  }

  private synchronized Tally tally(Subject subject) {
    load();
    return saved
        .tallies()
        .getOrDefault(subject, Tally.NONE)
        .plus(unsaved.getOrDefault(subject, Tally.NONE));
  }

  private synchronized List<Standing> leaders(Subject subject) {
    Tally own = tally(subject);
    Map<String, Tally> everyone;
    try {
      everyone = tallies == null ? new HashMap<>() : tallies.at(subject);
    } catch (IOException unreadable) {
      everyone = new HashMap<>();
    }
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
  public Tally lesson(String id) {
    return tally(Subject.lesson(id));
  }

  @Override
  public synchronized Optional<String> lastLesson() {
    load();
    return Optional.ofNullable(unsavedLastLesson != null ? unsavedLastLesson : saved.lastLesson());
  }

  @Override
  public synchronized void attempt(String lesson) {
    load();
    unsavedLastLesson = lesson;
    gain(Map.of(Subject.lesson(lesson), Tally.ATTEMPT));
  }

  @Override
  public void hint(String lesson) {
    gain(Map.of(Subject.lesson(lesson), Tally.HINT));
  }

  @Override
  public void reach(String lesson, int stage) {
    gain(Map.of(Subject.lesson(lesson), Tally.reaching(stage)));
  }

  @Override
  public void skip(String lesson) {
    gain(Map.of(Subject.lesson(lesson), Tally.SKIP));
  }

  @Override
  public void finish(String lesson, int stars, double score) {
    gain(Map.of(Subject.lesson(lesson), Tally.winning(stars, score)));
  }

  @Override
  public void finishChallenge(String code, String mode, int difficulty, int stars, double score) {
    Tally win = Tally.winning(stars, score).plus(Tally.ATTEMPT);
    gain(Map.of(Subject.challenge(code), win, Subject.mode(mode, difficulty), win));
  }

  @Override
  public Tally challenge(String code) {
    return tally(Subject.challenge(code));
  }

  @Override
  public Tally challenges(String mode, int difficulty) {
    return tally(Subject.mode(mode, difficulty));
  }

  @Override
  public List<Standing> lessonLeaders(String lesson) {
    return leaders(Subject.lesson(lesson));
  }

  @Override
  public List<Standing> challengeLeaders(String code) {
    return leaders(Subject.challenge(code));
  }

  @Override
  public synchronized Optional<String> notice() {
    load();
    return Optional.ofNullable(notice);
  }
}
