package gridsweep.progress;

import gridsweep.progress.Credential.CredentialKind;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A database of players and all that is theirs. Threads and processes may use it at once. */
public final class Store implements AutoCloseable {
  private final Database database;

  Store(Database database) {
    this.database = database;
  }

  /** Opens a store, or makes one. A damaged, foreign or newer file is refused and not changed. */
  public static Store open(Path file) throws IOException {
    Database database = new Database(file);
    try {
      Schema.prepare(database);
      return new Store(database);
    } catch (IOException refused) {
      database.close();
      throw refused;
    }
  }

  /** Returns the players in order of name. */
  public List<Player> players() throws IOException {
    return database.query("SELECT * FROM player ORDER BY name", Store::player);
  }

  /** Finds a player, whatever the letter case. */
  public Optional<Player> player(String name) throws IOException {
    return database.query("SELECT * FROM player WHERE name = ?", Store::player, name).stream()
        .findFirst();
  }

  private static Player player(ResultSet row) throws SQLException {
    return new Player(row.getLong("id"), row.getString("name"), row.getLong("seed"));
  }

  /** Adds a player; empty if the name is taken. */
  public Optional<Player> add(String name, Credential credential) throws IOException {
    return add(Player.newcomer(name), credential);
  }

  private Optional<Player> add(Player newcomer, Credential credential) throws IOException {
    int added =
        database.update(
            "INSERT OR IGNORE INTO player (name, seed, proof_kind, proof) VALUES (?, ?, ?, ?)",
            newcomer.name(),
            newcomer.seed(),
            credential.kind().name(),
            credential.text());
    return added == 0 ? Optional.empty() : player(newcomer.name());
  }

  /** Returns the player of this name, who is added with no credential if there is none. */
  public Player findOrAdd(String name) throws IOException {
    return findOrAdd(Player.newcomer(name));
  }

  Player findOrAdd(Player newcomer) throws IOException {
    if (player(newcomer.name()).isEmpty()) {
      add(newcomer, Credential.NONE);
    }
    return player(newcomer.name())
        .orElseThrow(() -> new IOException(newcomer.name() + " has just been removed"));
  }

  /** Returns a player's credential; empty once they have been removed. */
  public Optional<Credential> credential(Player player) throws IOException {
    return database
        .query(
            "SELECT proof_kind, proof FROM player WHERE id = ?",
            row -> new Credential(CredentialKind.valueOf(row.getString(1)), row.getString(2)),
            player.id())
        .stream()
        .findFirst();
  }

  /** Returns the players who have this credential, in order of name. */
  public List<Player> owners(Credential credential) throws IOException {
    return database.query(
        "SELECT * FROM player WHERE proof = ? ORDER BY name", Store::player, credential.text());
  }

  public List<Credential> keysWithSeveralOwners() throws IOException {
    return database.query(
        "SELECT proof FROM player WHERE proof_kind = 'KEY' GROUP BY proof HAVING count(*) > 1",
        row -> new Credential(CredentialKind.KEY, row.getString(1)));
  }

  /** Replaces a player's credential if it is still the expected one, and returns whether it was. */
  public boolean replaceCredential(Player player, Credential expected, Credential credential)
      throws IOException {
    return database.update(
            "UPDATE player SET proof_kind = ?, proof = ? WHERE id = ? AND proof = ?",
            credential.kind().name(),
            credential.text(),
            player.id(),
            expected.text())
        > 0;
  }

  /** Removes a player with their progress and documents. */
  public void remove(Player player) throws IOException {
    database.update("DELETE FROM player WHERE id = ?", player.id());
  }

  public Optional<String> setting(String name) throws IOException {
    return database
        .query("SELECT value FROM setting WHERE name = ?", row -> row.getString(1), name)
        .stream()
        .findFirst();
  }

  public void set(String name, String value) throws IOException {
    database.update("REPLACE INTO setting VALUES (?, ?)", name, value);
  }

  public PlayerProgress progress(Player player) {
    return new PlayerProgress(player, () -> this);
  }

  /** Returns a player's own files, which live in the database. */
  public StoredDocuments documents(Player player, int mostFiles, long mostBytes) {
    return new StoredDocuments(database, player, mostFiles, mostBytes);
  }

  /** Returns a player's record at each lesson that they have touched, in order of id. */
  public Map<String, PlayerResult> lessons(Player player) throws IOException {
    return resultsOfKind(player, Subject.LESSON);
  }

  /** Returns a player's record at each challenge that they have opened, in order of code. */
  public Map<String, PlayerResult> challenges(Player player) throws IOException {
    return resultsOfKind(player, Subject.CHALLENGE);
  }

  private Map<String, PlayerResult> resultsOfKind(Player player, String kind) throws IOException {
    Map<String, PlayerResult> byId = new LinkedHashMap<>();
    for (Map.Entry<Subject, PlayerResult> entry : tables().of(player).results().entrySet()) {
      if (entry.getKey().kind().equals(kind)) {
        byId.put(entry.getKey().id(), entry.getValue());
      }
    }
    return byId;
  }

  public RosterTable roster() {
    return new RosterTable(database);
  }

  public CourseTables course() {
    return new CourseTables(database);
  }

  /** Writes the store as it is at one moment into a new or empty file. */
  public void copyTo(Path file) throws IOException {
    database.update("VACUUM INTO ?", file.toAbsolutePath().toString());
  }

  ProgressTables tables() {
    return new ProgressTables(database);
  }

  @Override
  public void close() throws IOException {
    database.close();
  }
}
