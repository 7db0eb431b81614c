package gridsweep.progress;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored progress of all players. */
final class ProgressTables {
  /** All that is stored of one player's progress. */
  record Saved(Map<Subject, PlayerResult> results, @Nullable String lastLesson) {}

  private final Database database;

  ProgressTables(Database database) {
    this.database = database;
  }

  CourseTables course() {
    return new CourseTables(database);
  }

  void requireWritable() throws IOException {
    database.requireWritable();
  }

  Saved of(Player player) throws IOException {
    List<String> last =
        database.query(
            "SELECT last_lesson FROM player WHERE id = ? AND last_lesson IS NOT NULL",
            row -> row.getString(1),
            player.id());
    return new Saved(results(player), last.isEmpty() ? null : last.get(0));
  }

  private Map<Subject, PlayerResult> results(Player player) throws IOException {
    return map(
        "SELECT * FROM tally WHERE player = ? ORDER BY subject",
        row -> new Subject(row.getString("kind"), row.getString("subject")),
        player.id());
  }

  /** Adds to what is stored, in one transaction, and returns the sum. */
  Saved add(Player player, ProgressChange change) throws IOException {
    return database.atomically(
        () -> {
          Map<Subject, PlayerResult> stored = results(player);
          for (Map.Entry<Subject, PlayerResult> gain : change.results.entrySet()) {
            Subject subject = gain.getKey();
            put(
                player,
                subject,
                stored.getOrDefault(subject, PlayerResult.NONE).plus(gain.getValue()));
          }
          for (Map.Entry<PuzzleRecord.Id, PuzzleRecord> gain : change.puzzles.entrySet()) {
            put(player, gain.getKey(), puzzle(player, gain.getKey()).plus(gain.getValue()));
          }
          for (Map.Entry<Subject, Checkpoint> entry : change.checkpoints.entrySet()) {
            put(player, entry.getKey(), entry.getValue());
          }
          for (Coursework work : change.work) {
            course().add(player, work);
          }
          if (change.lastLesson != null) {
            database.update(
                "UPDATE player SET last_lesson = ? WHERE id = ?", change.lastLesson, player.id());
          }
          return of(player);
        });
  }

  private void put(Player player, Subject subject, PlayerResult result) throws IOException {
    replace(
        "tally",
        player,
        subject,
        result.stars(),
        result.score(),
        result.attempts(),
        result.hints(),
        result.stage(),
        result.finished(),
        result.skipped(),
        result.misses(),
        result.shown());
  }

  private void put(Player player, PuzzleRecord.Id key, PuzzleRecord puzzle) throws IOException {
    replace(
        "puzzle",
        player,
        key.subject(),
        key.puzzle(),
        puzzle.misses(),
        puzzle.hints(),
        puzzle.peeked(),
        puzzle.shown(),
        puzzle.stars(),
        puzzle.points());
  }

  private void put(Player player, Subject subject, Checkpoint at) throws IOException {
    replace(
        "checkpoint", player, subject, at.run(), at.stage(), at.round(), at.stars(), at.points());
  }

  /** Writes a row of a table whose first columns are the player and the subject. */
  private void replace(String table, Player player, Subject subject, Object... others)
      throws IOException {
    database.update(
        "REPLACE INTO " + table + " VALUES (?, ?, ?" + ", ?".repeat(others.length) + ")",
        Stream.concat(Stream.of(player.id(), subject.kind(), subject.id()), Stream.of(others))
            .toArray());
  }

  PuzzleRecord puzzle(Player player, PuzzleRecord.Id key) throws IOException {
    List<PuzzleRecord> found =
        database.query(
            "SELECT * FROM puzzle WHERE player = ? AND kind = ? AND subject = ? AND puzzle = ?",
            row ->
                new PuzzleRecord(
                    row.getInt("misses"),
                    row.getInt("hints"),
                    row.getBoolean("opened_lab"),
                    row.getBoolean("shown"),
                    row.getInt("stars"),
                    row.getDouble("points")),
            player.id(),
            key.subject().kind(),
            key.subject().id(),
            key.puzzle());
    return found.isEmpty() ? PuzzleRecord.NONE : found.get(0);
  }

  Optional<Checkpoint> checkpoint(Player player, Subject subject) throws IOException {
    return database
        .query(
            "SELECT * FROM checkpoint WHERE player = ? AND kind = ? AND subject = ?",
            row ->
                new Checkpoint(
                    row.getInt("run"),
                    row.getInt("stage"),
                    row.getInt("round"),
                    row.getInt("stars"),
                    row.getDouble("points")),
            player.id(),
            subject.kind(),
            subject.id())
        .stream()
        .findFirst();
  }

  /** Returns everyone's result at one subject, by name. */
  Map<String, PlayerResult> at(Subject subject) throws IOException {
    return map(
        "SELECT name, tally.* FROM tally JOIN player ON player = id WHERE kind = ? AND subject = ?",
        row -> row.getString("name"),
        subject.kind(),
        subject.id());
  }

  private <K> Map<K, PlayerResult> map(String sql, Database.RowReader<K> key, Object... arguments)
      throws IOException {
    Map<K, PlayerResult> results = new LinkedHashMap<>();
    database
        .query(sql, row -> Map.entry(key.read(row), result(row)), arguments)
        .forEach(entry -> results.put(entry.getKey(), entry.getValue()));
    return results;
  }

  private static PlayerResult result(ResultSet row) throws SQLException {
    return new PlayerResult(
        row.getInt("stars"),
        row.getDouble("score"),
        row.getInt("attempts"),
        row.getInt("hints"),
        row.getInt("misses"),
        row.getInt("shown"),
        row.getInt("stage"),
        row.getBoolean("finished"),
        row.getBoolean("skipped"));
  }
}
