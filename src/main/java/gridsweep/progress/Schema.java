package gridsweep.progress;

import java.io.IOException;
import java.util.List;

/** The tables and their version. A file that this release does not understand is not written to. */
final class Schema {
  /** "grid" in ASCII, which marks a SQLite file as ours. */
  private static final int APPLICATION_ID = 0x67726964;

  private static final String VERSION_1 =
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

  /**
   * Adds puzzles' records, checkpoints, the roster and assignments. Version 1 kept a challenge
   * whose solution was seen under "shown/CODE", and resumed a lesson for two stars at most, having
   * no record of its misses.
   */
  private static final String VERSION_2 =
      """
      ALTER TABLE tally ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;
      ALTER TABLE tally ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;
      CREATE TABLE puzzle (
        player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
        kind TEXT NOT NULL,
        subject TEXT NOT NULL,
        puzzle TEXT NOT NULL,
        misses INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        opened_lab INTEGER NOT NULL,
        shown INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        points REAL NOT NULL,
        PRIMARY KEY (player, kind, subject, puzzle)) WITHOUT ROWID;
      CREATE TABLE checkpoint (
        player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
        kind TEXT NOT NULL,
        subject TEXT NOT NULL,
        run INTEGER NOT NULL,
        stage INTEGER NOT NULL,
        round INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        points REAL NOT NULL,
        PRIMARY KEY (player, kind, subject)) WITHOUT ROWID;
      CREATE TABLE student (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        code TEXT NOT NULL,
        position INTEGER,
        player INTEGER UNIQUE REFERENCES player ON DELETE SET NULL);
      CREATE TABLE assigned (
        assignment TEXT NOT NULL,
        due TEXT NOT NULL,
        points REAL NOT NULL,
        part TEXT NOT NULL,
        is_file INTEGER NOT NULL,
        stages INTEGER NOT NULL,
        tries INTEGER NOT NULL);
      CREATE TABLE work (
        id INTEGER PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
        assignment TEXT NOT NULL,
        part TEXT NOT NULL,
        stage INTEGER NOT NULL,
        time INTEGER NOT NULL,
        result TEXT NOT NULL,
        answer TEXT NOT NULL,
        mistake TEXT NOT NULL);
      CREATE INDEX work_by_player ON work (player);
      CREATE TABLE submission (
        id INTEGER PRIMARY KEY REFERENCES work ON DELETE CASCADE,
        content BLOB NOT NULL);
      INSERT INTO tally
        SELECT player, kind, substr(subject, 7), 0, -9e999, 1, 0, 0, 0, 0, 0, 1
        FROM tally WHERE kind = 'challenge' AND subject LIKE 'shown/%'
        ON CONFLICT DO UPDATE SET shown = 1;
      DELETE FROM tally WHERE kind <> 'lesson' AND subject LIKE 'shown/%';
      INSERT INTO puzzle
        SELECT player, kind, subject, '', 0, 0, 0, shown, stars, max(score, 0)
        FROM tally WHERE kind = 'challenge';
      INSERT INTO checkpoint
        SELECT player, kind, subject, attempts - 1, stage, 0, 2, 0
        FROM tally WHERE kind = 'lesson' AND stage > 0 AND NOT finished\
      """;

  /** The statements that lead from each version to the next. Released ones never change. */
  private static final List<String> MIGRATIONS = List.of(VERSION_1, VERSION_2);

  private Schema() {}

  /** Checks a database, and brings an empty or older one to this version in one transaction. */
  static void prepare(Database database) throws IOException {
    int version = version(database);
    if (!database
        .query("PRAGMA integrity_check(1)", row -> row.getString(1))
        .equals(List.of("ok"))) {
      throw database.damaged();
    }
    if (version < MIGRATIONS.size()) {
      database.atomically(() -> migrate(database));
    }
  }

  /** Returns 0 for an empty database. One query reads it all, as another copy may be migrating. */
  private static int version(Database database) throws IOException {
    long version =
        database.number(
            """
            SELECT CASE WHEN application_id = ? THEN user_version
              WHEN user_version = 0 AND NOT EXISTS (SELECT * FROM sqlite_schema) THEN 0
              ELSE -1 END
            FROM pragma_application_id, pragma_user_version\
            """,
            APPLICATION_ID);
    if (version < 0) {
      throw new IOException(database.file() + " belongs to another program, and was left as it is");
    }
    if (version > MIGRATIONS.size()) {
      throw new IOException(
          database.file() + " is from a newer gridsweep, and was left as it is; upgrade to use it");
    }
    return (int) version;
  }

  /** Reads the version again, because another copy may have got here first. */
  private static int migrate(Database database) throws IOException {
    for (String migration : MIGRATIONS.subList(version(database), MIGRATIONS.size())) {
      for (String statement : migration.split(";", -1)) {
        database.update(statement);
      }
    }
    database.update("PRAGMA application_id = " + APPLICATION_ID);
    return database.update("PRAGMA user_version = " + MIGRATIONS.size());
  }
}
