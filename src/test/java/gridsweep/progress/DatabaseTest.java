package gridsweep.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteConfig;

class DatabaseTest {
  @TempDir Path folder;

  @Test
  void theJournalsDeletionIsSynced() throws IOException {
    try (Database database = new Database(folder.resolve("a.db"))) {
      assertThat(database.number("PRAGMA synchronous")).as("EXTRA").isEqualTo(3);
    }
  }

  @Test
  void theDriverAcceptsAUncPath() throws SQLException {
    assertThat(Database.url(URI.create("file://server/share/a%20b/progress.db")))
        .isEqualTo("jdbc:sqlite:file:////server/share/a%20b/progress.db");
    // On Unix //tmp/a.db is /tmp/a.db, so the first folder can stand for the server.
    Path file = folder.resolve("a.db");
    URI unc = URI.create("file:/" + file.toUri().getRawPath());
    new SQLiteConfig().createConnection(Database.url(unc)).close();
    assertThat(file).exists();
  }
}
