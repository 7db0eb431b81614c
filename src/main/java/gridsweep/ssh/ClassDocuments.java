package gridsweep.ssh;

import gridsweep.world.Documents;
import gridsweep.world.FileDocuments;
import gridsweep.world.Limits;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A player's own store, in front of the instructor's folder, which they can only read. */
final class ClassDocuments implements Documents {
  private final Documents own;
  private final Documents folder;

  ClassDocuments(Documents own, Path folder) {
    this.own = own;
    this.folder = new FileDocuments(folder);
  }

  /** Only a name on this list is ever used as a path, so nothing else can be reached. */
  private List<String> offered() {
    return new Worlds(folder, Limits.DEFAULT).files();
  }

  @Override
  public InputStream open(String name) throws IOException {
    return (!own.exists(name) && offered().contains(name) ? folder : own).open(name);
  }

  @Override
  public boolean exists(String name) {
    return names().contains(name);
  }

  @Override
  public List<String> names() {
    return Stream.concat(own.names().stream(), offered().stream()).distinct().sorted().toList();
  }

  @Override
  public void write(String name, String text, boolean overwrite) throws IOException {
    if (!own.exists(name) && offered().contains(name)) {
      throw new IOException("that is your instructor's file; save under another name");
    }
    own.write(name, text, overwrite);
  }
}
