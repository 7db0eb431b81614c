package gridsweep.ssh.classroom;

import gridsweep.io.BadInputException;
import gridsweep.io.DraftFolder;
import gridsweep.progress.Credential;
import gridsweep.progress.Player;
import gridsweep.progress.RosterEntry;
import gridsweep.progress.Store;
import gridsweep.text.Spelling;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A class's data folder. A running server sees at once what another process changes here. */
public final class Classroom implements AutoCloseable {
  private static final String DATABASE = "class.db";
  private static final String DRAFTS = "drafts";
  private static final String CODE = "class-code";

  private final Path folder;
  private final Store store;

  private Classroom(Path folder) throws IOException {
    this.folder = folder;
    store = Store.open(folder.resolve(DATABASE));
  }

  /** Opens the class in a folder, or starts one there that only this user can read. */
  public static Classroom openOrStart(Path folder) throws IOException {
    Path database = folder.resolve(DATABASE);
    try {
      Files.createDirectories(folder.resolve(DRAFTS), PrivateFiles.with(folder, "rwx------"));
      if (!Files.exists(database)) {
        Files.createFile(database, PrivateFiles.with(database, "rw-------"));
      }
    } catch (FileSystemException e) {
      throw new IOException("cannot keep a class in " + folder + "; choose another --data", e);
    }
    return new Classroom(folder);
  }

  /** Opens a class that has been started. */
  public static Classroom open(Path folder) throws IOException {
    if (!Files.exists(folder.resolve(DATABASE))) {
      throw new IOException(
          "there is no class in " + folder + "; give the --data folder that serve was given");
    }
    return new Classroom(folder);
  }

  public Store store() {
    return store;
  }

  /** The seed is in the folder's name because a new database would use the same ids again. */
  public DraftFolder drafts(Player player) {
    String name = player.id() + "-" + Long.toHexString(player.seed());
    return new DraftFolder(folder.resolve(DRAFTS).resolve(name));
  }

  public Path folder() {
    return folder;
  }

  /** Returns the code that newcomers need. The first call makes it. */
  public String code() throws IOException {
    String code = store.setting(CODE).orElse("");
    return code.isEmpty() ? changeCode() : code;
  }

  /** Replaces the class code and returns the new one. Those who have joined are not affected. */
  public String changeCode() throws IOException {
    String code = Secrets.newCode();
    store.set(CODE, code);
    return code;
  }

  /**
   * Forgets a player's key or password, but not their progress, and returns a code that lets them
   * back in once. The class code would let any classmate take the name.
   */
  public String reset(String name) throws IOException {
    Player player = named(name);
    String code = Secrets.newCode();
    Credential reset =
        new Credential(Credential.CredentialKind.RESET_CODE, Secrets.hash(Secrets.normalize(code)));
    if (!store.replaceCredential(player, store.credential(player).orElse(Credential.NONE), reset)) {
      throw new IOException(name + " was changed at the same moment; try again");
    }
    return code;
  }

  /** Deletes a player, with their progress, files and drafts, which frees the name. */
  public void remove(String name) throws IOException {
    Player player = named(name);
    store.roster().changeCode(player, Secrets.newCode());
    store.remove(player);
    try (DraftFolder drafts = drafts(player)) {
      drafts.deleteAll();
    }
  }

  /** Returns the student on the roster who has this joining code. */
  public Optional<RosterEntry> studentWith(String code) throws IOException {
    return store.roster().students().stream()
        .filter(student -> Secrets.sameCode(code, student.code()))
        .findFirst();
  }

  /** Copies the class into a new folder, which {@code --data} can then name. */
  public void backUp(Path target) throws IOException {
    if (Files.exists(target)) {
      throw new IOException(target + " exists already; name a new folder for the backup");
    }
    // Only a whole backup gets the name that was asked for.
    Files.createDirectories(target.resolveSibling("."));
    Path partial = Files.createTempDirectory(target.resolveSibling("."), ".backup-");
    try {
      Path database = partial.resolve(DATABASE);
      store.copyTo(Files.createFile(database, PrivateFiles.with(database, "rw-------")));
      for (String name : List.of(HostKey.FILE, DRAFTS)) {
        copyWhatRemains(folder.resolve(name), partial.resolve(name));
      }
      Files.move(partial, target);
    } finally {
      FileUtils.deleteQuietly(partial.toFile());
    }
  }

  private static void copyWhatRemains(Path from, Path to) throws IOException {
    try {
      Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
      if (Files.isDirectory(to)) {
        try (Stream<Path> children = Files.list(from)) {
          for (Path child : children.toList()) {
            copyWhatRemains(child, to.resolve(child.getFileName()));
          }
        }
      }
    } catch (NoSuchFileException gone) {
      // Drafts come and go while the server runs.
    }
  }

  private Player named(String name) throws IOException {
    Player player = store.player(name).orElse(null);
    if (player == null) {
      String advice =
          Spelling.nearest(name, store.players().stream().map(Player::name).toList())
              .map(nearest -> "did you mean " + nearest + "?")
              .orElse("gridsweep report lists them");
      throw new BadInputException("there is no player named " + name + "; " + advice);
    }
    return player;
  }

  @Override
  public void close() throws IOException {
    store.close();
  }
}
