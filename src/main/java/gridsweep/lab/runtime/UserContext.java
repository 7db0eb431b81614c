package gridsweep.lab.runtime;

import gridsweep.io.Documents;
import gridsweep.io.DraftFolder;
import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.world.Worlds;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The files, threads and memory that one user's lab may use.
 *
 * @param drafts where unsaved edits are kept; null for a script or a lesson
 * @param background runs long tasks, which stop when interrupted
 * @param foreground runs a slice of a few milliseconds before it returns; a server makes it wait
 *     for its turn
 * @param undoBytes the memory that checkpoints may take
 * @param loop keeps the user's screen live while a command waits
 */
public record UserContext(
    Worlds worlds,
    Documents documents,
    @Nullable DraftFolder drafts,
    Executor background,
    Executor foreground,
    long undoBytes,
    UserLoop loop) {

  /** Returns a context for the only user of this process, whose file names start from a folder. */
  public static UserContext alone(Path folder) {
    Documents documents = new FileDocuments(folder);
    Worlds worlds = new Worlds(documents, Limits.DEFAULT);
    long undoBytes = Math.min(512L << 20, Runtime.getRuntime().maxMemory() / 8);
    return new UserContext(
        worlds,
        documents,
        null,
        UserContext::startThread,
        Runnable::run,
        undoBytes,
        UserLoop.NO_SCREEN);
  }

  /** Returns this context with no background thread, so that a script sees every answer at once. */
  public UserContext waiting() {
    return new UserContext(
        worlds, documents, drafts, Runnable::run, foreground, undoBytes, UserLoop.NO_SCREEN);
  }

  public UserContext withDrafts(DraftFolder folder) {
    return new UserContext(worlds, documents, folder, background, foreground, undoBytes, loop);
  }

  public UserContext withLoop(UserLoop other) {
    return new UserContext(worlds, documents, drafts, background, foreground, undoBytes, other);
  }

  private static void startThread(Runnable task) {
    Thread thread = new Thread(task, "gridsweep-background");
    thread.setDaemon(true);
    thread.start();
  }
}
