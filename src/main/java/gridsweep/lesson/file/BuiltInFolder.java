package gridsweep.lesson.file;

import gridsweep.io.Documents;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;

/** The lessons that come with the program. */
public final class BuiltInFolder implements Documents {
  private static final String FOLDER = "/levels/lessons/";

  @Override
  public InputStream open(String name) throws IOException {
    if (!exists(name)) {
      throw new FileNotFoundException(name);
    }
    return Objects.requireNonNull(BuiltInFolder.class.getResourceAsStream(FOLDER + name));
  }

  @Override
  public boolean exists(String name) {
    return name.matches("[\\w-]+\\.toml") && BuiltInFolder.class.getResource(FOLDER + name) != null;
  }

  @Override
  public List<String> names() {
    return List.of();
  }

  @Override
  public void write(String name, String text, boolean overwrite) throws IOException {
    throw new IOException("the built-in lessons cannot be changed");
  }
}
