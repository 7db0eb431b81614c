package gridsweep.ssh.classroom;

import gridsweep.io.BadInputException;
import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file that the instructor may edit while the server runs. A faulty edit changes nothing. */
final class WatchedFile {
  /** Puts a version of the file in force, or throws. */
  interface Loader {
    void load(String text) throws IOException;
  }

  private final Path file;
  private final String name;
  private final Loader loader;
  private final Consumer<String> log;
  private @Nullable String text;
  private String fault = "";

  /** Loads the file if it is there or is required, and throws if it is at fault. */
  WatchedFile(Path file, boolean required, Loader loader, Consumer<String> log) throws IOException {
    this.file = file;
    this.loader = loader;
    this.log = log;
    name = String.valueOf(file.getFileName());
    if (required || Files.exists(file)) {
      text = read();
      loader.load(text);
    }
  }

  private String read() {
    return TextFiles.read(new FileDocuments(file.resolveSibling(".")), name, Limits.DEFAULT);
  }

  /** Loads the file if it has changed, and tells whether a new version is in force. */
  synchronized boolean refresh() throws IOException {
    try {
      String now = text == null && !Files.exists(file) ? null : read();
      if (now == null || now.equals(text)) {
        return false;
      }
      text = now;
      fault = "";
      // An editor empties a file for a moment as it saves.
      if (now.isBlank()) {
        throw new BadInputException(name + " is empty");
      }
      loader.load(now);
      log.accept("read " + name + " again");
      return true;
    } catch (BadInputException e) {
      if (!fault.equals(e.getMessage())) {
        fault = String.valueOf(e.getMessage());
        log.accept("warning: the old " + name + " stays in force: " + fault);
      }
      return false;
    } catch (IOException notStored) {
      text = "";
      throw notStored;
    }
  }
}
