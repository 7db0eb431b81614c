package gridsweep.cli.process;

import gridsweep.io.BadInputException;
import gridsweep.io.DraftFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The folder for progress, drafts and the default class. It may not exist yet. */
public final class DataFolder {
  private DataFolder() {}

  public static DraftFolder drafts(Environment environment) {
    return new DraftFolder(of(environment).resolve("drafts"));
  }

  public static Path of(Environment environment) {
    return of(
        environment.variables(),
        environment.directory(),
        System.getProperty("os.name"),
        System.getProperty("user.home"));
  }

  /**
   * Returns {@code GRIDSWEEP_HOME}, or else the system's usual folder.
   *
   * @param accountHome the home folder of the user's account, or "?" for a user with no account
   */
  static Path of(Map<String, String> variables, Path directory, String system, String accountHome) {
    Optional<Path> chosen = variable(variables, "GRIDSWEEP_HOME").map(directory::resolve);
    if (chosen.isPresent()) {
      return chosen.get();
    }
    Optional<Path> account = Optional.of(Path.of(accountHome)).filter(Path::isAbsolute);
    if (system.startsWith("Windows")) {
      // Version 1 used a folder called "null" where PowerShell could not be started.
      return choose(
          directory.resolve("null"),
          variable(variables, "APPDATA").or(() -> account.map(a -> a.resolve("AppData/Roaming"))),
          "gridsweep/data");
    }
    boolean mac = system.startsWith("Mac");
    Optional<Path> xdg = mac ? Optional.empty() : variable(variables, "XDG_DATA_HOME");
    if (xdg.isPresent()) {
      return directory.resolve(xdg.get()).resolve("gridsweep");
    }
    // Version 1 used the account's home folder even where $HOME names another.
    return choose(
        directory.resolve(accountHome),
        variable(variables, "HOME").filter(Path::isAbsolute).or(() -> account),
        mac ? "Library/Application Support/gridsweep" : ".local/share/gridsweep");
  }

  /** Progress that version 1 stored stays in use where it is. */
  private static Path choose(Path version1Base, Optional<Path> base, String subfolder) {
    Path old = version1Base.resolve(subfolder);
    if (Files.exists(old.resolve("progress.db")) || Files.exists(old.resolve("class"))) {
      return old;
    }
    return base.orElseThrow(
            () ->
                new BadInputException(
                    "there is no home folder to keep progress in; set GRIDSWEEP_HOME to a folder"))
        .resolve(subfolder);
  }

  private static Optional<Path> variable(Map<String, String> variables, String name) {
    return Optional.ofNullable(variables.get(name)).filter(text -> !text.isEmpty()).map(Path::of);
  }
}
