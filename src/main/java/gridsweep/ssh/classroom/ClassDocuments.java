package gridsweep.ssh.classroom;

import gridsweep.io.BadInputException;
import gridsweep.io.Documents;
import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import gridsweep.lesson.Campaign;
import gridsweep.table.TomlTable;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A player's own store, in front of the instructor's folder, which they can only read. */
public final class ClassDocuments implements Documents {
  private final Documents own;
  private final Documents folder;

  private final String roster;

  public ClassDocuments(Documents own, Path folder, @Nullable Path roster) {
    this.roster = roster == null ? "" : String.valueOf(roster.getFileName());
    this.own = own;
    this.folder = new FileDocuments(folder);
  }

  /** Only a name that the folder lists is ever used as a path, so nothing else can be reached. */
  private List<String> listed() {
    return new Worlds(folder, Limits.DEFAULT).files();
  }

  private boolean offers(String name) {
    return listed().contains(name) && !isCourseWork(name);
  }

  /** Lesson files hold the answers, so they are hidden, as are the instructor's lists. */
  private boolean isCourseWork(String name) {
    if (name.equals(roster) || name.equals(Campaign.ASSIGNMENTS)) {
      return true;
    }
    if (!name.endsWith(".toml")) {
      return false;
    }
    try {
      TomlTable table = TomlTable.parse(TextFiles.read(folder, name, Limits.DEFAULT), name);
      return !World.isIn(table) || table.has("stage");
    } catch (BadInputException faulty) {
      // Whoever opens it is told what is wrong.
      return false;
    }
  }

  @Override
  public InputStream open(String name) throws IOException {
    return (!own.exists(name) && offers(name) ? folder : own).open(name);
  }

  @Override
  public boolean exists(String name) {
    return own.exists(name) || offers(name);
  }

  @Override
  public List<String> names() {
    Stream<String> offered = listed().stream().filter(name -> !isCourseWork(name));
    return Stream.concat(own.names().stream(), offered).distinct().sorted().toList();
  }

  @Override
  public void write(String name, String text, boolean overwrite) throws IOException {
    if (!own.exists(name) && offers(name)) {
      throw new IOException("that is your instructor's file; save under another name");
    }
    own.write(name, text, overwrite);
  }
}
