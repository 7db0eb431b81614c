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
final class Tallies {
  /** All that is stored of one player's progress. */
  record Saved(Map<Subject, Tally> tallies, @Nullable String lastLesson) {}

  private final Database database;

  Tallies(Database database) {
    this.database = database;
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
    return new Saved(tallies(player), last.isEmpty() ? null : last.get(0));
  }

  private Map<Subject, Tally> tallies(Player player) throws IOException {
    return map(
        "SELECT * FROM tally WHERE player = ? ORDER BY subject",
        row -> new Subject(row.getString("kind"), row.getString("subject")),
        player.id());
  }

  /** Adds to what is stored, in one transaction, and returns the sum. */
  Saved add(Player player, Change change) throws IOException {
    return database.atomically(
        () -> {
          Map<Subject, Tally> stored = tallies(player);
          for (Map.Entry<Subject, Tally> gain : change.tallies.entrySet()) {
            Subject subject = gain.getKey();
            put(player, subject, stored.getOrDefault(subject, Tally.NONE).plus(gain.getValue()));
          }
          for (Map.Entry<PuzzleRecord.Key, PuzzleRecord> gain : change.puzzles.entrySet()) {
            put(player, gain.getKey(), puzzle(player, gain.getKey()).plus(gain.getValue()));
          }
          for (Map.Entry<Subject, Checkpoint> entry : change.checkpoints.entrySet()) {
            put(player, entry.getKey(), entry.getValue());
          }
          if (change.lastLesson != null) {
            database.update(
                "UPDATE player SET last_lesson = ? WHERE id = ?", change.lastLesson, player.id());
          }
          return of(player);
        });
  }

  private void put(Player player, Subject subject, Tally tally) throws IOException {
    replace(
        "tally",
        player,
        subject,
        tally.stars(),
        tally.score(),
        tally.attempts(),
        tally.hints(),
        tally.stage(),
        tally.finished(),
        tally.skipped(),
        tally.misses(),
        tally.shown());
  }

  private void put(Player player, PuzzleRecord.Key key, PuzzleRecord puzzle) throws IOException {
    replace(
        "puzzle",
        player,
        key.subject(),
        key.puzzle(),
        puzzle.misses(),
        puzzle.hints(),
        puzzle.openedLab(),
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

  PuzzleRecord puzzle(Player player, PuzzleRecord.Key key) throws IOException {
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

  /** Returns everyone's tally at one subject, by name. */
  Map<String, Tally> at(Subject subject) throws IOException {
    return map(
        "SELECT name, tally.* FROM tally JOIN player ON player = id WHERE kind = ? AND subject = ?",
        row -> row.getString("name"),
        subject.kind(),
        subject.id());
  }

  private <K> Map<K, Tally> map(String sql, Database.Row<K> key, Object... arguments)
      throws IOException {
    Map<K, Tally> tallies = new LinkedHashMap<>();
    database
        .query(sql, row -> Map.entry(key.read(row), tally(row)), arguments)
        .forEach(entry -> tallies.put(entry.getKey(), entry.getValue()));
    return tallies;
  }

  private static Tally tally(ResultSet row) throws SQLException {
    return new Tally(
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
