package gridsweep.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One window's access to a user's numbered drafts. A window changes draft N only while it locks
 * byte N of a lock file, and the system frees that lock however the window ends.
 */
public final class DraftFolder implements AutoCloseable {
  public static final int MOST_DRAFTS = 20;

  private final Path folder;

  // Closing any channel drops all of a process's locks on the file, so one channel stays open.
  private @Nullable FileChannel locks;

  /** Nothing is created until a draft is written. */
  public DraftFolder(Path folder) {
    this.folder = folder;
  }

  /** Returns the numbers of the drafts that exist. */
  public List<Integer> numbers() {
    return IntStream.rangeClosed(1, MOST_DRAFTS)
        .filter(number -> Files.exists(file(number)))
        .boxed()
        .toList();
  }

  public String read(int number) throws IOException {
    return Files.readString(file(number));
  }

  public Instant modified(int number) throws IOException {
    return Files.getLastModifiedTime(file(number)).toInstant();
  }

  /** Locks a draft; empty if an open window is using it. */
  public Optional<Slot> lock(int number) throws IOException {
    if (locks == null) {
      locks = FileChannel.open(Files.createDirectories(folder).resolve("lock"), CREATE, WRITE);
    }
    try {
      return Optional.ofNullable(locks.tryLock(number, 1, false))
          .map(lock -> new Slot(file(number), lock));
    } catch (OverlappingFileLockException heldInThisProcess) {
      return Optional.empty();
    }
  }

  /** Locks a number that has no draft. */
  public Slot lockUnused() throws IOException {
    for (int number = 1; number <= MOST_DRAFTS; number++) {
      Slot slot = lock(number).orElse(null);
      if (slot != null && !Files.exists(slot.file)) {
        return slot;
      } else if (slot != null) {
        slot.close();
      }
    }
    throw new IOException("you have " + MOST_DRAFTS + " drafts already; :drafts discards some");
  }

  /** Deletes every draft, even those in use. */
  public void deleteAll() throws IOException {
    for (int number : numbers()) {
      Files.deleteIfExists(file(number));
    }
  }

  private Path file(int number) {
    return folder.resolve(number + ".draft");
  }

  @Override
  public void close() throws IOException {
    if (locks != null) {
      locks.close();
    }
  }

  /** A draft's file, locked until it is closed. */
  public static final class Slot implements AutoCloseable {
    private final Path file;
    private final FileLock lock;

    private Slot(Path file, FileLock lock) {
      this.file = file;
      this.lock = lock;
    }

    /** Replaces the draft with all of the text, or leaves it as it was. */
    public void write(String text) throws IOException {
      Path next = file.resolveSibling(file.getFileName() + ".new");
      Files.writeString(next, text, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
      Files.move(next, file, ATOMIC_MOVE);
    }

    public void delete() throws IOException {
      Files.deleteIfExists(file);
    }

    @Override
    public void close() throws IOException {
      lock.release();
    }
  }
}
