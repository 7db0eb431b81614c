package gridsweep.progress;

import gridsweep.progress.Assignment.AssignmentPart;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The assignments in force, all students' work at them, and the files that were handed in. */
public final class CourseTables {
  private final Database database;

  /** One version of a file, whose content is read separately. */
  public record Submission(long id, Coursework work) {}

  /** Throws if a student may hand in nothing more, given their work and its size. */
  public interface Quota {
    void check(Transcript transcript, long storedBytes);
  }

  CourseTables(Database database) {
    this.database = database;
  }

  /** Replaces the assignments. Work is kept, even at one that is withdrawn. */
  public void replace(List<Assignment> assignments) throws IOException {
    database.atomically(
        () -> {
          database.update("DELETE FROM assigned");
          for (Assignment assignment : assignments) {
            for (AssignmentPart part : assignment.parts()) {
              database.update(
                  "INSERT INTO assigned VALUES (?, ?, ?, ?, ?, ?, ?)",
                  assignment.name(),
                  assignment.due().toString(),
                  assignment.points(),
                  part.name(),
                  part.isFile(),
                  part.stages(),
                  part.tries());
            }
          }
          return assignments;
        });
  }

  public List<Assignment> assignments() throws IOException {
    Map<String, Assignment> byName = new LinkedHashMap<>();
    for (Assignment row :
        database.query("SELECT * FROM assigned ORDER BY rowid", CourseTables::withOnePart)) {
      byName.merge(
          row.name(),
          row,
          (first, next) ->
              new Assignment(
                  first.name(),
                  first.due(),
                  first.points(),
                  Stream.concat(first.parts().stream(), next.parts().stream()).toList()));
    }
    return List.copyOf(byName.values());
  }

  private static Assignment withOnePart(ResultSet row) throws SQLException {
    return new Assignment(
        row.getString("assignment"),
        OffsetDateTime.parse(row.getString("due")),
        row.getDouble("points"),
        List.of(
            new AssignmentPart(
                row.getString("part"),
                row.getBoolean("is_file"),
                row.getInt("stages"),
                row.getInt("tries"))));
  }

  public Transcript transcript(Player player) throws IOException {
    return new Transcript(
        database.query(
            "SELECT * FROM work WHERE player = ? ORDER BY time, id",
            CourseTables::work,
            player.id()));
  }

  void add(Player player, Coursework work) throws IOException {
    database.update(
        "INSERT INTO work VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        player.id(),
        work.assignment(),
        work.part(),
        work.stage(),
        work.time().toEpochMilli(),
        work.result().name(),
        work.answer(),
        work.mistake());
  }

  /** Stores a file with its result. It is on disk when this returns the student's work. */
  public Transcript handIn(Player player, Coursework work, byte[] content, Quota quota)
      throws IOException {
    return database.atomically(
        () -> {
          quota.check(
              transcript(player),
              database.number(
                  "SELECT total(length(content)) FROM work JOIN submission USING (id) WHERE player = ?",
                  player.id()));
          add(player, work);
          database.update(
              "INSERT INTO submission VALUES (last_insert_rowid(), ?)", (Object) content);
          return transcript(player);
        });
  }

  /** Returns every version of every file, in the order in which they were stored. */
  public List<Submission> submissions(Player player) throws IOException {
    return database.query(
        "SELECT work.* FROM work JOIN submission USING (id) WHERE player = ? ORDER BY id",
        row -> new Submission(row.getLong("id"), work(row)),
        player.id());
  }

  public byte[] content(Submission submission) throws IOException {
    return database
        .query(
            "SELECT content FROM submission WHERE id = ?", row -> row.getBytes(1), submission.id())
        .stream()
        .findFirst()
        .orElseThrow(() -> new IOException("that file has just been removed"));
  }

  private static Coursework work(ResultSet row) throws SQLException {
    return new Coursework(
        row.getString("assignment"),
        row.getString("part"),
        row.getInt("stage"),
        Instant.ofEpochMilli(row.getLong("time")),
        Coursework.WorkResult.valueOf(row.getString("result")),
        row.getString("answer"),
        row.getString("mistake"));
  }
}
