package gridsweep.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.io.Documents;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
  @TempDir Path folder;

  /** Every release must pass this with the same file, which is never to be remade. */
  @Test
  void opensVersionOneWhole() throws IOException {
    Path file = folder.resolve("progress.db");
    try (InputStream fixture = getClass().getResourceAsStream("version-1.db")) {
      Files.copy(fixture, file);
    }
    ProgressTest.assertPlayed(PlayerProgress.local(folder));
    assertThat(PlayerProgress.local(folder).seed()).isEqualTo(-42);
    try (Store store = Store.open(file)) {
      Player ada = store.player("ada").orElseThrow();
      assertThat(store.credential(ada))
          .contains(new Credential(Credential.CredentialKind.PASSWORD, "a hash"));
      assertThat(store.documents(ada, 1, 100).open("mine.toml")).hasContent("map = 'SG'");
      assertThat(store.setting("class-code")).contains("abcd-efgh-jkmn");
    }
  }

  @Test
  void aMigrationThatFailsChangesNothing() throws IOException {
    Path file = folder.resolve("class.db");
    try (InputStream fixture = getClass().getResourceAsStream("version-1.db")) {
      Files.copy(fixture, file);
    }
    try (Database database = new Database(file)) {
      database.update("CREATE TABLE checkpoint (obstacle)");
    }
    byte[] before = Files.readAllBytes(file);
    assertThatThrownBy(() -> Store.open(file)).isInstanceOf(IOException.class);
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void ranksAClassWithTies() throws IOException {
    try (Store store = Store.open(folder.resolve("class.db"))) {
      store.progress(store.findOrAdd("dee")).add(Subject.lesson("a"), PlayerResult.winning(2, 99));
      store.progress(store.findOrAdd("cy")).add(Subject.lesson("a"), PlayerResult.winning(3, -5));
      store.progress(store.findOrAdd("bo")).add(Subject.lesson("a"), PlayerResult.winning(3, -5));
      PlayerProgress ada = store.progress(store.findOrAdd("ada"));
      ada.add(Subject.lesson("a"), PlayerResult.ATTEMPT);
      assertThat(ada.leaders(Subject.lesson("a")))
          .containsExactly(
              new Standing(1, "bo", 3, -5),
              new Standing(1, "cy", 3, -5),
              new Standing(3, "dee", 2, 99));
    }
  }

  @Test
  void aRemovedPlayersRunCannotWriteToTheNextOfThatName() throws IOException {
    try (Store store = Store.open(folder.resolve("class.db"))) {
      Player old = store.findOrAdd("ada");
      assertThat(store.add("ADA", Credential.NONE)).isEmpty();
      PlayerProgress running = store.progress(old);
      running.add(Subject.lesson("a"), PlayerResult.HINT);
      store.remove(old);
      Player next = store.findOrAdd("ada");
      running.add(Subject.lesson("a"), PlayerResult.HINT);
      assertThat(running.notice()).isPresent();
      assertThat(store.lessons(next)).isEmpty();
    }
  }

  @Test
  void documentsArePrivateAndWithinAQuota() throws IOException {
    try (Store store = Store.open(folder.resolve("class.db"))) {
      Documents mine = store.documents(store.findOrAdd("ada"), 2, 10);
      mine.write("a.toml", "12345", false);
      mine.write("empty", "", false);
      assertThatThrownBy(() -> mine.write("a.toml", "x", false))
          .isInstanceOf(FileAlreadyExistsException.class);
      assertThatThrownBy(() -> mine.write("third", "x", false)).hasMessageContaining("2 files");
      assertThatThrownBy(() -> mine.write("empty", "123456", true)).hasMessageContaining("at most");
      assertThatThrownBy(() -> mine.write("../a", "x", true)).hasMessageContaining("no folder");
      mine.write("a.toml", "1234567890", true);
      assertThat(mine.open("a.toml")).hasContent("1234567890");
      assertThat(mine.open("empty")).isEmpty();
      assertThat(store.documents(store.findOrAdd("bo"), 2, 10).names()).isEmpty();
    }
  }
}
