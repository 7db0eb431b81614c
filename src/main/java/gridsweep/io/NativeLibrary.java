package gridsweep.io;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/**
 * Keeps one copy of a jar's native library in the cache folder that the launcher names. Otherwise
 * JLine and SQLite each write a new copy to the temporary folder at every start. That fails where
 * the folder is missing or mounted noexec, and a killed process leaves its copy behind.
 */
public final class NativeLibrary {
  private NativeLibrary() {}

  /**
   * Unpacks a library unless it is there already.
   *
   * @param loader a class from the jar that holds the library
   * @param folderProperty the system property that tells the loader where to look
   */
  public static void unpack(
      Class<?> loader, String version, String resource, String folderProperty) {
    String cache = System.getProperty("gridsweep.cache");
    URL packed = loader.getResource(resource);
    if (cache == null || packed == null || System.getProperty(folderProperty) != null) {
      return;
    }
    try {
      Path file = Path.of(cache, "native", version, resource).toAbsolutePath();
      Path folder = Objects.requireNonNull(file.getParent());
      URLConnection source = packed.openConnection();
      if (file.toFile().length() != source.getContentLengthLong()) {
        Files.createDirectories(folder);
        Path partial = folder.resolve(ProcessHandle.current().pid() + ".tmp");
        try (InputStream bytes = source.getInputStream()) {
          Files.copy(bytes, partial, StandardCopyOption.REPLACE_EXISTING);
          Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
          Files.deleteIfExists(partial);
        }
      }
      System.setProperty(folderProperty, folder.toString());
    } catch (IOException | InvalidPathException unwritable) {
      // The loader then uses the temporary folder.
    }
  }

  /** Returns the message for a library that loads from neither folder. */
  public static String cannotLoad(String library) {
    return library
        + " cannot run from the cache folder or the temporary folder; name a writable folder that"
        + " may hold programs with JAVA_OPTS=-Djava.io.tmpdir=DIR";
  }
}
