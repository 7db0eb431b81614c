package gridsweep.progress;

import gridsweep.io.NativeLibrary;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/** One connection to a SQLite file, which threads may share, with failures in plain words. */
final class Database implements AutoCloseable {
  /** Reads the current row. */
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** What one transaction does. */
  interface Transaction<T> {
    T run() throws IOException;
  }

  private static final int BUSY_MILLIS = 5000;

  private final Path file;
  private final Connection connection;

  Database(Path file) throws IOException {
    this.file = file.toAbsolutePath();
    Path folder = Objects.requireNonNull(this.file.getParent());
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      // The folder may be there after all, behind a symbolic link.
      if (!Files.isDirectory(folder)) {
        throw new IOException("the folder " + folder + " cannot be made", e);
      }
    }
    // The default rollback journal, unlike WAL, is also safe in a home folder on a network.
    SQLiteConfig config = new SQLiteConfig();
    // A commit deletes the journal, and only EXTRA syncs that deletion.
    config.setPragma(SQLiteConfig.Pragma.SYNCHRONOUS, "EXTRA");
    config.setBusyTimeout(BUSY_MILLIS);
    config.enforceForeignKeys(true);
    loadNativeLibrary();
    try {
      connection = config.createConnection(url(this.file.toUri()));
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** As a URI, a path may hold a question mark. SQLite wants a UNC server as part of the path. */
  static String url(URI file) {
    String server = file.getRawAuthority() == null ? "" : "//" + file.getRawAuthority();
    return "jdbc:sqlite:file://" + server + file.getRawPath();
  }

  /** Left to the driver, a second failure would be an error in the middle of connecting. */
  private static void loadNativeLibrary() throws IOException {
    NativeLibrary.unpack(
        SQLiteJDBCLoader.class,
        SQLiteJDBCLoader.getVersion(),
        LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName(),
        "org.sqlite.lib.path");
    try {
      SQLiteJDBCLoader.initialize();
    } catch (Exception | UnsatisfiedLinkError e) {
      throw new IOException(NativeLibrary.cannotLoad("SQLite"), e);
    }
  }

  Path file() {
    return file;
  }

  synchronized <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... arguments)
      throws IOException {
    try (PreparedStatement statement = prepare(sql, arguments);
        ResultSet rows = statement.executeQuery()) {
      List<T> results = new ArrayList<>();
      while (rows.next()) {
        results.add(reader.read(rows));
      }
      return results;
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  long number(String sql, @Nullable Object... arguments) throws IOException {
    return query(sql, row -> row.getLong(1), arguments).get(0);
  }

  /** Runs a statement and returns how many rows it changed. */
  synchronized int update(String sql, @Nullable Object... arguments) throws IOException {
    try (PreparedStatement statement = prepare(sql, arguments)) {
      return statement.executeUpdate();
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** Does all of the work or none of it, while no other thread or process writes. */
  synchronized <T> T atomically(Transaction<T> work) throws IOException {
    update("BEGIN IMMEDIATE");
    try {
      T result = work.run();
      update("COMMIT");
      return result;
    } catch (IOException | RuntimeException | Error failure) {
      try {
        update("ROLLBACK");
      } catch (IOException alreadyRolledBack) {
        failure.addSuppressed(alreadyRolledBack);
      }
      throw failure;
    }
  }

  private PreparedStatement prepare(String sql, @Nullable Object... arguments) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql);
    for (int i = 0; i < arguments.length; i++) {
      statement.setObject(i + 1, arguments[i]);
    }
    return statement;
  }

  /** SQLite opens a read-only file without complaint, and needs the folder for its journal. */
  void requireWritable() throws IOException {
    if (!Files.isWritable(file) || !Files.isWritable(file.resolveSibling("."))) {
      throw new IOException(file + " cannot be written");
    }
  }

  IOException damaged() {
    return new IOException(
        file + " is damaged, and was left as it is; move it away to start afresh");
  }

  private IOException explained(SQLException failure) {
    String problem;
    switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode())) {
      case SQLITE_CORRUPT, SQLITE_NOTADB -> {
        return damaged();
      }
      case SQLITE_FULL -> problem = "is on a full disk";
      case SQLITE_BUSY, SQLITE_LOCKED -> problem = "is locked by another program";
      case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM, SQLITE_IOERR ->
          problem = "cannot be written";
      default -> problem = "cannot be used: " + failure.getMessage();
    }
    return new IOException(file + " " + problem, failure);
  }

  @Override
  public synchronized void close() throws IOException {
    try {
      connection.close();
    } catch (SQLException e) {
      throw explained(e);
    }
  }
}
