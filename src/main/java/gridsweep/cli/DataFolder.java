package gridsweep.cli;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** Where the program stores things. */
final class DataFolder {
  private DataFolder() {}

  /** Returns {@code GRIDSWEEP_HOME}, or else the platform's usual folder. It may not exist yet. */
  static Path of(Environment environment) {
    String home = environment.variables().getOrDefault("GRIDSWEEP_HOME", "");
    return environment
        .directory()
        .resolve(home.isEmpty() ? ProjectDirectories.from("", "", "gridsweep").dataDir : home);
  }
}
