package gridsweep.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ProgressTest {
  @TempDir Path folder;

  private static void play(PlayerProgress progress) {
    progress.add(Subject.lesson("b"), PlayerResult.ATTEMPT);
    progress.add(Subject.lesson("b"), PlayerResult.SKIP);
    progress.add(Subject.lesson("a"), PlayerResult.ATTEMPT);
    progress.add(Subject.lesson("a"), PlayerResult.SKIP);
    progress.add(Subject.lesson("a"), PlayerResult.HINT);
    progress.add(Subject.lesson("a"), PlayerResult.reaching(2));
    progress.add(Subject.lesson("a"), PlayerResult.winning(3, -14));
    progress.add(Subject.lesson("a"), PlayerResult.ATTEMPT);
    progress.add(Subject.lesson("a"), PlayerResult.reaching(1));
    progress.add(Subject.lesson("a"), PlayerResult.winning(1, -20));
    progress.save(
        new ProgressChange()
            .add(Subject.challenge("X1"), PlayerResult.winning(2, 0.5).plus(PlayerResult.ATTEMPT))
            .add(Subject.mode("walk", 2), PlayerResult.winning(2, 0.5).plus(PlayerResult.ATTEMPT)));
    progress.save(
        new ProgressChange()
            .add(Subject.challenge("X2"), PlayerResult.winning(1, 0.75).plus(PlayerResult.ATTEMPT))
            .add(
                Subject.mode("walk", 2), PlayerResult.winning(1, 0.75).plus(PlayerResult.ATTEMPT)));
  }

  static void assertPlayed(PlayerProgress progress) {
    assertThat(progress.lesson("a"))
        .isEqualTo(new PlayerResult(3, -14, 2, 1, 0, 0, 2, true, false));
    assertThat(progress.lesson("b"))
        .isEqualTo(new PlayerResult(0, Double.NEGATIVE_INFINITY, 1, 0, 0, 0, 0, false, true));
    assertThat(progress.lesson("X1")).isEqualTo(PlayerResult.NONE);
    assertThat(progress.lastLesson()).contains("a");
    assertThat(progress.result(Subject.challenge("X1")))
        .isEqualTo(new PlayerResult(2, 0.5, 1, 0, 0, 0, 0, true, false));
    assertThat(progress.result(Subject.mode("walk", 2)))
        .isEqualTo(new PlayerResult(2, 0.75, 2, 0, 0, 0, 0, true, false));
    assertThat(progress.leaders(Subject.challenge("X2")))
        .containsExactly(new Standing(1, progress.name(), 1, 0.75));
    assertThat(progress.leaders(Subject.lesson("b"))).isEmpty();
  }

  @Test
  void keepsTheBestInMemory() {
    PlayerProgress progress = PlayerProgress.inMemory("ada", 7);
    play(progress);
    assertPlayed(progress);
    assertThat(progress.seed()).isEqualTo(7);
    assertThat(progress.notice()).isEmpty();
  }

  @Test
  void storesAtOnceInAnyFolder() {
    Path odd = folder.resolve("a b?mode=ro#%41");
    PlayerProgress first = PlayerProgress.local(odd);
    play(first);
    PlayerProgress second = PlayerProgress.local(odd);
    assertPlayed(second);
    assertThat(second.seed()).isEqualTo(first.seed());
    assertThat(odd.resolve("progress.db")).isNotEmptyFile();
  }

  @Test
  void touchesNothingUntilUsed() throws InterruptedException {
    PlayerProgress progress = PlayerProgress.local(folder);
    assertThat(progress.loaded()).isFalse();
    assertThat(folder).isEmptyDirectory();
    CountDownLatch done = new CountDownLatch(1);
    progress.loadInBackground(done::countDown);
    done.await();
    assertThat(progress.loaded()).isTrue();
  }

  @Test
  void copiesThatRunAtOnceLoseNothing() {
    IntStream.range(0, 3)
        .parallel()
        .forEach(
            copy -> {
              PlayerProgress progress = PlayerProgress.local(folder);
              IntStream.range(0, 10)
                  .forEach(i -> progress.add(Subject.lesson("a"), PlayerResult.ATTEMPT));
              progress.add(Subject.lesson("a"), PlayerResult.winning(3 - copy, copy));
            });
    assertThat(PlayerProgress.local(folder).lesson("a"))
        .isEqualTo(new PlayerResult(3, 2, 30, 0, 0, 0, 0, true, false));
  }

  @Test
  void playsWithNowhereToWriteAndCatchesUp() throws IOException {
    Path obstacle = Files.createFile(folder.resolve("home"));
    PlayerProgress progress = PlayerProgress.local(obstacle);
    play(progress);
    assertPlayed(progress);
    assertThat(progress.notice().orElseThrow()).contains("not being saved", "cannot be made");
    long seed = progress.seed();
    Files.delete(obstacle);
    progress.add(Subject.challenge("c"), PlayerResult.HINT);
    assertThat(progress.notice()).isEmpty();
    assertPlayed(PlayerProgress.local(obstacle));
    assertThat(PlayerProgress.local(obstacle).seed()).isEqualTo(seed);
  }

  @Test
  void aFullDiskLosesNothing() throws IOException {
    try (Database database = new Database(folder.resolve("progress.db"))) {
      Schema.prepare(database);
      Store store = new Store(database);
      PlayerProgress progress = store.progress(store.findOrAdd("you"));
      play(progress);
      database.number("PRAGMA max_page_count = 1");
      String large = "x".repeat(20_000);
      progress.add(Subject.lesson(large), PlayerResult.winning(2, 1));
      assertThat(progress.notice().orElseThrow()).contains("full disk");
      assertPlayed(PlayerProgress.local(folder));
      database.number("PRAGMA max_page_count = 1000");
      progress.add(Subject.lesson("c"), PlayerResult.HINT);
      assertThat(PlayerProgress.local(folder).lesson(large).stars()).isEqualTo(2);
    }
  }

  @Test
  @Timeout(60)
  void aWinIsSavedOnceThereIsRoomWithNoFurtherPlay() throws Exception {
    Path obstacle = Files.createFile(folder.resolve("home"));
    PlayerProgress progress = PlayerProgress.local(obstacle);
    progress.add(Subject.lesson("a"), PlayerResult.winning(3, 1));
    assertThat(progress.flush()).isFalse();
    Files.delete(obstacle);
    while (progress.notice().isPresent()) {
      Thread.sleep(20);
    }
    assertThat(PlayerProgress.local(obstacle).lesson("a").stars()).isEqualTo(3);
  }

  @Test
  void leavesADamagedFileAlone() throws IOException {
    play(PlayerProgress.local(folder));
    Path file = folder.resolve("progress.db");
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length / 2));
    assertLeftAlone("damaged");
    Arrays.fill(whole, 4096, 8192, (byte) 7);
    Files.write(file, whole);
    assertLeftAlone("damaged");
    Files.writeString(file, "my notes");
    assertLeftAlone("damaged");
  }

  @Test
  void leavesANewerOrForeignFileAlone() throws IOException {
    play(PlayerProgress.local(folder));
    try (Database database = new Database(folder.resolve("progress.db"))) {
      database.update("PRAGMA user_version = 3");
      assertLeftAlone("newer gridsweep");
      database.update("PRAGMA application_id = 0");
      assertLeftAlone("another program");
    }
  }

  private void assertLeftAlone(String cause) throws IOException {
    Path file = folder.resolve("progress.db");
    byte[] before = Files.readAllBytes(file);
    PlayerProgress progress = PlayerProgress.local(folder);
    play(progress);
    assertPlayed(progress);
    assertThat(progress.notice().orElseThrow()).contains(cause, file.toString());
    assertThat(file).hasBinaryContent(before);
  }
}
