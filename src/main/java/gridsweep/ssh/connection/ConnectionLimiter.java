package gridsweep.ssh.connection;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.SessionListener;

/** Limits the connections that are not playing: those that log in, and those that never start. */
public final class ConnectionLimiter implements SessionListener {
  /** How long a connection may go without playing. */
  public static final Duration LOGIN_TIMEOUT = Duration.ofMinutes(3);

  private final int mostFromOneAddress;
  private final ServerLog log;
  private final Map<Session, Long> waitingSince = new ConcurrentHashMap<>();

  /** Allows a whole class at once from one address, and four times that from all addresses. */
  public ConnectionLimiter(int players, ServerLog log) {
    mostFromOneAddress = players + 10;
    this.log = log;
  }

  public static String address(Session session) {
    return session.getRemoteAddress() instanceof InetSocketAddress remote
        ? remote.getAddress().getHostAddress()
        : "nowhere";
  }

  /** Ends a connection, with a reason that its client prints. */
  public static void refuse(Session session, String reason, ServerLog log) {
    log.accept("refused " + address(session) + ": " + reason);
    try {
      session.disconnect(SshConstants.SSH2_DISCONNECT_BY_APPLICATION, reason);
    } catch (IOException gone) {
      session.close(true);
    }
  }

  @Override
  public synchronized void sessionCreated(Session session) {
    String address = address(session);
    long fromAddress =
        waitingSince.keySet().stream().filter(other -> address(other).equals(address)).count();
    if (fromAddress >= mostFromOneAddress || waitingSince.size() >= 4 * mostFromOneAddress) {
      log.accept("refused " + address + ": too many connections are waiting to log in");
      session.close(true);
    } else {
      waiting(session);
    }
  }

  public void waiting(Session session) {
    waitingSince.put(session, System.nanoTime());
  }

  public void playing(Session session) {
    waitingSince.remove(session);
  }

  @Override
  public void sessionClosed(Session session) {
    waitingSince.remove(session);
  }

  /** Closes the connections that have waited too long, but none of those given. */
  public void closeStale(Set<Session> playing) {
    waitingSince.keySet().removeIf(session -> !session.isOpen() || playing.contains(session));
    waitingSince.forEach(
        (session, since) -> {
          if (System.nanoTime() - since > LOGIN_TIMEOUT.toNanos()) {
            session.close(true);
          }
        });
  }
}
