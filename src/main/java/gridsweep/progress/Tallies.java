package gridsweep.progress;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The stored tallies of all players. */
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
  Saved add(Player player, Map<Subject, Tally> gains, @Nullable String lastLesson)
      throws IOException {
    return database.atomically(
        () -> {
          Map<Subject, Tally> stored = tallies(player);
          for (Map.Entry<Subject, Tally> gain : gains.entrySet()) {
            Subject subject = gain.getKey();
            put(player, subject, stored.getOrDefault(subject, Tally.NONE).plus(gain.getValue()));
          }
          if (lastLesson != null) {
            database.update(
                "UPDATE player SET last_lesson = ? WHERE id = ?", lastLesson, player.id());
          }
          return of(player);
        });
  }

  private void put(Player player, Subject subject, Tally tally) throws IOException {
    database.update(
        "REPLACE INTO tally VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        player.id(),
        subject.kind(),
        subject.id(),
        tally.stars(),
        tally.score(),
        tally.attempts(),
        tally.hints(),
        tally.stage(),
        tally.finished(),
        tally.skipped());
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
        row.getInt("stage"),
        row.getBoolean("finished"),
        row.getBoolean("skipped"));
  }
}
