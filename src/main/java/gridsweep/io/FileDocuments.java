package gridsweep.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The local user's files. Names are paths from a folder, which may lead out of it. */
public final class FileDocuments implements Documents {
  private final Path base;
  private final boolean confined;

  public FileDocuments(Path base) {
    this(base, false);
  }

  private FileDocuments(Path base, boolean confined) {
    this.base = base.toAbsolutePath();
    this.confined = confined;
  }

  @Override
  public Documents confined() {
    return new FileDocuments(base, true);
  }

  @Override
  public InputStream open(String name) throws IOException {
    Path file = file(name);
    if (confined && !file.toRealPath().startsWith(base.toRealPath())) {
      throw new IOException("it is outside the folder");
    }
    return Files.newInputStream(file);
  }

  @Override
  public boolean exists(String name) {
    try {
      return Files.exists(base.resolve(name));
    } catch (InvalidPathException notAName) {
      return false;
    }
  }

  @Override
  public String locate(String name) {
    return exists(name) ? base.resolve(name).toString() : name;
  }

  @Override
  public List<String> names() {
    try (Stream<Path> files = Files.list(base)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> file.getFileName().toString())
          .filter(name -> !name.startsWith("."))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException unreadableFolder) {
      return List.of();
    }
  }

  @Override
  public void write(String name, String text, boolean overwrite) throws IOException {
    Path target = target(name, overwrite);

    // On Ctrl-C the process waits for this write, so that no draft stays behind.
    CompletableFuture<Boolean> finished = new CompletableFuture<>();
    Thread waiter = new Thread(finished::join);
    unlessExiting(() -> Runtime.getRuntime().addShutdownHook(waiter));
    try {
      replace(target, text, overwrite);
    } finally {
      finished.complete(true);
      unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(waiter));
    }
  }

  private static void unlessExiting(Runnable changeOfHooks) {
    try {
      changeOfHooks.run();
    } catch (IllegalStateException exiting) {
      // The hooks are running already, and one of them may be the writer.
    }
  }

  /** Fails as a write would, so that the work for it is not wasted. */
  public void checkWritable(String name) throws IOException {
    Files.delete(Files.createFile(draft(target(name, true))));
  }

  private static Path draft(Path target) {
    return target.resolveSibling("." + UUID.randomUUID() + ".tmp");
  }

  private Path target(String name, boolean overwrite) throws IOException {
    Path target = file(name);
    if (Files.exists(target)) {
      if (!overwrite) {
        throw new FileAlreadyExistsException(name);
      }
      target = target.toRealPath();
      // A rename would replace a read-only file, or a device, without complaint.
      if (!Files.isWritable(target) || !Files.isRegularFile(target)) {
        throw new AccessDeniedException(name, null, "it is read-only, or not a plain file");
      }
    }
    Path folder = target.resolveSibling(".");
    if (!Files.isDirectory(folder)) {
      throw new NoSuchFileException(name, null, "there is no such folder");
    }
    if (!Files.isWritable(folder)) {
      throw new AccessDeniedException(name, null, "its folder is read-only");
    }
    return target;
  }

  private static void replace(Path target, String text, boolean overwrite) throws IOException {
    boolean replaces = Files.exists(target);
    Path draft = draft(target);
    try {
      Files.createFile(draft);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (replaces && old != null) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.write(draft, text.getBytes(StandardCharsets.UTF_8), WRITE, SYNC);
      if (overwrite) {
        Files.move(draft, target, ATOMIC_MOVE);
      } else {
        Files.move(draft, target);
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private Path file(String name) throws IOException {
    Path path;
    try {
      path = base.resolve(name);
    } catch (InvalidPathException e) {
      throw new IOException("that is not a valid file name", e);
    }
    if (Files.isDirectory(path)) {
      throw new IOException("that is a folder");
    }
    return path;
  }
}
