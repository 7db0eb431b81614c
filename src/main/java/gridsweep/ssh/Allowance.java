package gridsweep.ssh;

import gridsweep.app.UserTerminal;
import gridsweep.io.Documents;
import gridsweep.io.DraftFolder;
import gridsweep.io.Limits;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.Player;
import gridsweep.progress.PlayerProgress;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;

/** What one player gets: the game, with their own progress and files and a share of the machine. */
record Allowance(
    Game game, Classroom classroom, Cores cores, Memory memory, ServerSettings settings) {
  static final Duration LONGEST_TASK = Duration.ofSeconds(20);

  private static final int FILES = 50;
  private static final long FILE_BYTES = 1 << 20;
  private static final long UNDO_BYTES = 1 << 20;

  void play(Player player, PlayerProgress progress, UserTerminal device, Consumer<String> end)
      throws IOException {
    Documents own = classroom.store().documents(player, FILES, FILE_BYTES);
    Documents documents =
        settings.folder() == null ? own : new ClassDocuments(own, settings.folder());
    Worlds worlds = new Worlds(documents, Limits.DEFAULT.withStates(settings.states()));
    try (DraftFolder drafts = classroom.drafts(player);
        Cores.Background background = cores.background();
        Memory.Share share = memory.share(end)) {
      UserContext host =
          new UserContext(
              worlds, documents, drafts, background, cores::inTurn, UNDO_BYTES, device::wake);
      Game.Run run = game.open(device, host, progress);
      run.play(() -> share.check(run));
    }
  }
}
