package gridsweep.ssh.session;

import gridsweep.ssh.auth.Authenticator;
import gridsweep.ssh.classroom.ServerSettings;
import gridsweep.ssh.connection.ConnectionLimiter;
import gridsweep.ssh.connection.ServerLog;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** The open windows. It closes those that are idle, revoked or one too many. */
public final class OpenSessions {
  private static final int WINDOWS_EACH = 2;
  private static final int WARNING_SECONDS = 120;
  static final String KEPT = " Your progress and edits are kept.";
  private static final String SHUTDOWN = "The server is shutting down." + KEPT;
  private static final String REVOKED = "Your instructor has reset or removed this name.";

  private final ServerSettings settings;
  private final Authenticator authenticator;
  private final ConnectionLimiter connections;
  private final ServerLog log;
  private final List<PlayerSession> windows = new ArrayList<>();
  private boolean closing;

  public OpenSessions(
      ServerSettings settings,
      Authenticator authenticator,
      ConnectionLimiter connections,
      ServerLog log) {
    this.settings = settings;
    this.authenticator = authenticator;
    this.connections = connections;
    this.log = log;
  }

  /** Adds a window, or ends it with the reason and returns false. */
  boolean add(PlayerSession window) throws IOException {
    // A connection can open new channels long after its login.
    if (!authenticator.isValid(window.login())) {
      window.end(REVOKED);
      return false;
    }
    return addIfRoom(window);
  }

  private synchronized boolean addIfRoom(PlayerSession window) {
    List<PlayerSession> own =
        windows.stream()
            .filter(other -> other.login().player().equals(window.login().player()))
            .toList();
    List<PlayerSession> open = own.stream().filter(other -> !other.ending()).toList();
    if (closing) {
      window.end(SHUTDOWN);
    } else if (own.size() > WINDOWS_EACH) {
      window.end("Your other windows are still closing. Try again in a moment.");
    } else if (open.size() == WINDOWS_EACH) {
      // The oldest goes, as it is often a dropped connection that nobody has noticed yet.
      open.get(0).end("You have opened gridsweep in another window.");
    } else if (windows.size() >= settings.players()) {
      log.accept("refused " + window.login().player().name() + ": the server is full");
      window.end("The server is full. Try again in a few minutes.");
    }
    if (window.ending()) {
      return false;
    }
    windows.add(window);
    connections.playing(window.session());
    return true;
  }

  synchronized void remove(PlayerSession window) {
    if (windows.remove(window)) {
      connections.waiting(window.session());
      notifyAll();
    }
  }

  /** Ends the runs of those who are idle, or have been reset or removed. */
  public void checkSessions() {
    List<PlayerSession> current = snapshot();
    connections.closeStale(
        current.stream().map(PlayerSession::session).collect(Collectors.toSet()));
    try {
      for (PlayerSession window : current) {
        window.killIfStuck();
        Duration left = settings.idle().minus(window.idle());
        window.alert(idleWarning(left));
        if (left.isNegative()) {
          window.end("Closed because no key was pressed for a while." + KEPT);
        } else if (!authenticator.isValid(window.login())) {
          window.end(REVOKED);
        }
      }
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // Anything thrown would cancel all later checks.
      log.error("checking on the players", e);
    }
  }

  private String idleWarning(Duration left) {
    return left.toSeconds() < Math.min(WARNING_SECONDS, settings.idle().toSeconds() / 2)
        ? "This window closes in " + (left.toSeconds() + 1) + " s. Press any key to stay."
        : "";
  }

  private synchronized List<PlayerSession> snapshot() {
    return List.copyOf(windows);
  }

  /** Ends every run, and waits a while for the notices to go out. */
  public synchronized void close(Duration timeout) throws InterruptedException {
    closing = true;
    windows.forEach(window -> window.end(SHUTDOWN));
    long deadline = System.nanoTime() + timeout.toNanos();
    while (!windows.isEmpty() && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
  }
}
