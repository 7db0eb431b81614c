package gridsweep.progress;

import java.io.IOException;
import java.util.List;

/** The tables and their version. A file that this release does not understand is not written to. */
final class Schema {
  private static final int VERSION = 1;

  /** "grid" in ASCII, which marks a SQLite file as ours. */
  private static final int APPLICATION_ID = 0x67726964;

  private static final String TABLES =
      """
      CREATE TABLE player (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL UNIQUE COLLATE NOCASE,
        seed INTEGER NOT NULL,
        last_lesson TEXT,
        proof_kind TEXT NOT NULL DEFAULT 'NONE',
        proof TEXT NOT NULL DEFAULT '');
      CREATE TABLE tally (
        player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
        kind TEXT NOT NULL,
        subject TEXT NOT NULL,
        stars INTEGER NOT NULL,
        score REAL NOT NULL,
        attempts INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        stage INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        skipped INTEGER NOT NULL,
        PRIMARY KEY (player, kind, subject)) WITHOUT ROWID;
      CREATE INDEX tally_by_subject ON tally (kind, subject);
      CREATE TABLE document (
        player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
        name TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (player, name));
      CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL)\
      """;

  private Schema() {}

  /** Checks a database, and gives an empty one its tables. */
  static void prepare(Database database) throws IOException {
    if (database.number("SELECT count(*) FROM sqlite_schema") == 0) {
      database.atomically(() -> createIfEmpty(database));
    }
    if (database.number("PRAGMA application_id") != APPLICATION_ID) {
      throw new IOException(database.file() + " belongs to another program, and was left as it is");
    }
    if (database.number("PRAGMA user_version") > VERSION) {
      throw new IOException(
          database.file() + " is from a newer gridsweep, and was left as it is; upgrade to use it");
    }
    if (!database
        .query("PRAGMA integrity_check(1)", row -> row.getString(1))
        .equals(List.of("ok"))) {
      throw database.damaged();
    }
  }

  /** Another copy may have got here first. */
  private static boolean createIfEmpty(Database database) throws IOException {
    if (database.number("SELECT count(*) FROM sqlite_schema") > 0
        || database.number("PRAGMA user_version") != 0) {
      return false;
    }
    for (String statement : TABLES.split(";", -1)) {
      database.update(statement);
    }
    database.update("PRAGMA application_id = " + APPLICATION_ID);
    database.update("PRAGMA user_version = " + VERSION);
    return true;
  }
}
