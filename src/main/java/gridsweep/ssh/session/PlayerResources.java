package gridsweep.ssh.session;

import gridsweep.app.UserTerminal;
import gridsweep.io.Documents;
import gridsweep.io.DraftFolder;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.Player;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.StoredDocuments;
import gridsweep.ssh.classroom.ClassDocuments;
import gridsweep.ssh.classroom.Classroom;
import gridsweep.ssh.classroom.Course;
import gridsweep.ssh.classroom.ServerSettings;
import gridsweep.ssh.limits.CpuScheduler;
import gridsweep.ssh.limits.MemoryLimiter;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;

/** Runs the app for a player, with their own files and drafts and a share of the machine. */
public record PlayerResources(
    AppLauncher launcher,
    Classroom classroom,
    Course course,
    CpuScheduler cpu,
    MemoryLimiter memory,
    ServerSettings settings) {
  public static final Duration LONGEST_TASK = Duration.ofSeconds(20);

  private static final int FILES = 50;
  private static final long FILE_BYTES = 1 << 20;
  private static final long UNDO_BYTES = 1 << 20;

  public StoredDocuments filesOf(Player player) {
    return classroom.store().documents(player, FILES, FILE_BYTES);
  }

  void play(Player player, PlayerProgress progress, UserTerminal terminal, Consumer<String> end)
      throws IOException {
    Documents own = filesOf(player);
    Documents documents =
        settings.folder() == null
            ? own
            : new ClassDocuments(own, settings.folder(), settings.roster());
    Worlds worlds =
        new Worlds(documents, settings.limits())
            .closing(world -> course.syllabus().whyClosed(world, Instant.now()));
    try (DraftFolder drafts = classroom.drafts(player);
        CpuScheduler.BackgroundExecutor background = cpu.background();
        MemoryLimiter.Share share = memory.share(why -> end.accept(why + OpenSessions.KEPT))) {
      UserContext user =
          new UserContext(
              worlds, documents, drafts, background, cpu::runSlice, UNDO_BYTES, terminal::wake);
      launcher.run(terminal, user, progress, course::syllabus, share::check);
    }
  }
}
