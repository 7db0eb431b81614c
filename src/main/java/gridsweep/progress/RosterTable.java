package gridsweep.progress;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The stored roster. A student who leaves it keeps their code and player, in case they return. */
public final class RosterTable {
  private final Database database;

  RosterTable(Database database) {
    this.database = database;
  }

  /** Makes these students the roster, in this order. Only newcomers get a new code. */
  public void replace(Map<String, String> nameById, Supplier<String> newCode) throws IOException {
    database.atomically(
        () -> {
          database.update("UPDATE student SET position = NULL");
          int position = 0;
          for (Map.Entry<String, String> student : nameById.entrySet()) {
            database.update(
                "INSERT INTO student (id, name, code, position) VALUES (?, ?, ?, ?)"
                    + " ON CONFLICT (id) DO UPDATE SET name = excluded.name, position = excluded.position",
                student.getKey(),
                student.getValue(),
                newCode.get(),
                position++);
          }
          return position;
        });
  }

  public List<RosterEntry> students() throws IOException {
    return database.query(
        "SELECT student.id, student.name, code, player.id, player.name, seed FROM student"
            + " LEFT JOIN player ON player = player.id WHERE position IS NOT NULL ORDER BY position",
        row ->
            new RosterEntry(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                row.getString(5) == null
                    ? null
                    : new Player(row.getLong(4), row.getString(5), row.getLong(6))));
  }

  /** Makes a player this student; false if either of the two is already someone's. */
  public boolean link(RosterEntry student, Player player) throws IOException {
    // Their id may have changed since they joined.
    database.update(
        "UPDATE student SET player = NULL WHERE player = ? AND position IS NULL", player.id());
    return database.update(
            "UPDATE OR IGNORE student SET player = ? WHERE id = ? AND player IS NULL",
            player.id(),
            student.id())
        > 0;
  }

  /** Adds a player as this student; empty if the name is taken or the student has joined. */
  public Optional<Player> join(RosterEntry student, String name, Credential credential)
      throws IOException {
    return database.atomically(
        () -> {
          if (database.number("SELECT count(player) FROM student WHERE id = ?", student.id()) > 0) {
            return Optional.empty();
          }
          Optional<Player> player = new Store(database).add(name, credential);
          if (player.isPresent()) {
            link(student, player.get());
          }
          return player;
        });
  }

  public void changeCode(Player player, String code) throws IOException {
    database.update("UPDATE student SET code = ? WHERE player = ?", code, player.id());
  }
}
