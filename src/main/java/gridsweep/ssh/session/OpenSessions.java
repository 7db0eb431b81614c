package gridsweep.ssh.session;

import gridsweep.progress.Player;
import gridsweep.ssh.auth.Authenticator;
import gridsweep.ssh.classroom.ServerSettings;
import gridsweep.ssh.connection.ConnectionLimiter;
import gridsweep.ssh.connection.ServerLog;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The open windows. It closes those that are idle, revoked or one too many. */
public final class OpenSessions {
  private static final int WINDOWS_EACH = 2;
  private static final int WARNING_SECONDS = 120;
  static final String KEPT = " Your progress and edits are kept.";
  private static final String SHUTDOWN = "The server is shutting down." + KEPT;
  public static final String REVOKED = "Your instructor has reset or removed this name.";

  private final PlayerResources resources;
  private final ServerSettings settings;
  private final Authenticator authenticator;
  private final ConnectionLimiter connections;
  private final ServerLog log;
  private final List<PlayerSession> windows = new ArrayList<>();
  private boolean closing;

  public OpenSessions(
      PlayerResources resources,
      Authenticator authenticator,
      ConnectionLimiter connections,
      ServerLog log) {
    this.resources = resources;
    settings = resources.settings();
    this.authenticator = authenticator;
    this.connections = connections;
    this.log = log;
  }

  /** Shows a client the window whose connection was lost, or else runs a new one to its end. */
  void show(TerminalClient client) {
    String name = client.login().player().name();
    String from = " from " + ConnectionLimiter.address(client.session());
    if (reattach(client)) {
      log.accept(name + " came back" + from);
      return;
    }
    PlayerSession window = new PlayerSession(client, log);
    try {
      // A connection can open new channels long after its login.
      if (!authenticator.isValid(window.login())) {
        window.end(REVOKED);
      } else if (addIfRoom(window)) {
        log.accept(name + " joined" + from);
        window.play(resources);
      }
    } catch (IOException e) {
      log.error("admitting " + name, e);
      window.end("The server has a fault. Tell your instructor.");
    } finally {
      window.close();
      remove(window);
    }
  }

  private boolean reattach(TerminalClient client) {
    List<PlayerSession> own =
        snapshot().stream()
            .filter(window -> window.login().equals(client.login()))
            .collect(Collectors.toCollection(ArrayList::new));
    own.forEach(PlayerSession::checkClient);
    // The newest window first.
    Collections.reverse(own);
    return own.stream().anyMatch(window -> window.attach(client));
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
      open.get(0).end("You have opened gridsweep in another window.");
    } else if (windows.size() >= settings.players() && !closeLongestDetached()) {
      log.accept("refused " + window.login().player().name() + ": the server is full");
      window.end("The server is full. Try again in a few minutes.");
    }
    if (window.ending()) {
      return false;
    }
    windows.add(window);
    window.client().ifPresent(client -> connections.playing(client.session()));
    return true;
  }

  private boolean closeLongestDetached() {
    Optional<PlayerSession> longest =
        windows.stream()
            .filter(window -> window.client().isEmpty() && !window.ending())
            .max(Comparator.comparing(PlayerSession::detached));
    longest.ifPresent(window -> window.end("Another player needed the place."));
    return longest.isPresent();
  }

  private synchronized void remove(PlayerSession window) {
    if (windows.remove(window)) {
      window.client().ifPresent(client -> connections.waiting(client.session()));
      notifyAll();
    }
  }

  /** Has some players' windows drawn again, because what they show has changed. */
  public void redraw(Predicate<Player> whose) {
    snapshot().stream()
        .filter(window -> whose.test(window.login().player()))
        .forEach(PlayerSession::redraw);
  }

  /** Ends the runs of those who are idle, have not come back, or have been reset or removed. */
  public void checkSessions() {
    List<PlayerSession> current = snapshot();
    connections.closeStale(
        current.stream()
            .flatMap(window -> window.client().stream())
            .map(TerminalClient::session)
            .collect(Collectors.toSet()));
    try {
      for (PlayerSession window : current) {
        window.killIfStuck();
        Duration left = settings.idle().minus(window.idle());
        window.alert(idleWarning(left));
        if (left.isNegative()) {
          window.end("Closed because no key was pressed for a while." + KEPT);
        } else if (window.detached().compareTo(settings.reconnect()) > 0) {
          window.end("The connection did not come back.");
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
