package gridsweep.progress;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.io.Documents;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** One player's files, within a quota. They are rows, so no name can lead to a real file. */
public final class StoredDocuments implements Documents {
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_. -]{0,63}");

  private final Database database;
  private final Player player;
  private final int mostFiles;
  private final long mostBytes;

  StoredDocuments(Database database, Player player, int mostFiles, long mostBytes) {
    this.database = database;
    this.player = player;
    this.mostFiles = mostFiles;
    this.mostBytes = mostBytes;
  }

  @Override
  public InputStream open(String name) throws IOException {
    List<byte[]> contents =
        database.query(
            "SELECT content FROM document WHERE player = ? AND name = ?",
            row -> row.getBytes(1),
            player.id(),
            name);
    if (contents.isEmpty()) {
      throw new NoSuchFileException(name);
    }
    return new ByteArrayInputStream(contents.get(0));
  }

  @Override
  public boolean exists(String name) {
    return names().contains(name);
  }

  @Override
  public List<String> names() {
    try {
      return database.query(
          "SELECT name FROM document WHERE player = ? ORDER BY name",
          row -> row.getString(1),
          player.id());
    } catch (IOException unreadable) {
      return List.of();
    }
  }

  @Override
  public void write(String name, String text, boolean overwrite) throws IOException {
    if (!NAME.matcher(name).matches()) {
      throw new IOException(
          "a name here is up to 64 letters, digits, dots and dashes, with no folder");
    }
    byte[] content = text.getBytes(UTF_8);
    database.atomically(
        () -> {
          if (!overwrite && sum("1", "=", name) > 0) {
            throw new FileAlreadyExistsException(name);
          }
          if (sum("1", "<>", name) >= mostFiles
              || sum("length(content)", "<>", name) + content.length > mostBytes) {
            throw new IOException(
                String.format(
                    Locale.ROOT,
                    "your store holds %d files and %,d KB at most; save over an old file, or delete one with ssh",
                    mostFiles,
                    mostBytes / 1024));
          }
          return database.update(
              "REPLACE INTO document VALUES (?, ?, ?)", player.id(), name, content);
        });
  }

  public void delete(String name) throws IOException {
    database.update("DELETE FROM document WHERE player = ? AND name = ?", player.id(), name);
  }

  private long sum(String column, String comparison, String name) throws IOException {
    return database.number(
        "SELECT total(" + column + ") FROM document WHERE player = ? AND name " + comparison + " ?",
        player.id(),
        name);
  }
}
