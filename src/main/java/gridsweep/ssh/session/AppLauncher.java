package gridsweep.ssh.session;

import gridsweep.app.UserTerminal;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.PlayerProgress;
import java.util.Optional;
import java.util.function.Supplier;

/** What each player gets. */
public interface AppLauncher {
  /** Starts one player's run. */
  Run open(UserTerminal device, UserContext host, PlayerProgress progress);

  /** A run in progress. All that it refers to counts towards the player's memory. */
  interface Run {
    /**
     * Plays until the player quits or the device closes.
     *
     * @param objection asked after each event for a reason to drop what the player is doing
     */
    void play(Supplier<Optional<String>> objection);
  }
}
