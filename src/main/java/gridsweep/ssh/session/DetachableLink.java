package gridsweep.ssh.session;

import gridsweep.terminal.TerminalConnection;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A window's input and output, which wait for another client when the connection is lost. */
final class DetachableLink implements TerminalConnection {
  private final Runnable onDetach;
  private @Nullable TerminalClient client;
  private long detachedAt;
  private boolean ended;

  DetachableLink(TerminalClient client, Runnable onDetach) {
    this.client = client;
    this.onDetach = onDetach;
  }

  synchronized Optional<TerminalClient> client() {
    return Optional.ofNullable(client);
  }

  /** Returns how long there has been no client; zero while there is one. */
  synchronized Duration detached() {
    return client == null ? Duration.ofNanos(System.nanoTime() - detachedAt) : Duration.ZERO;
  }

  /** Takes a client if there is none, and runs the action before anything is sent to it. */
  synchronized boolean attach(TerminalClient next, Runnable prepare) {
    if (client != null || ended) {
      return false;
    }
    prepare.run();
    client = next;
    notifyAll();
    return true;
  }

  void detach(TerminalClient lost) {
    synchronized (this) {
      if (!lost.equals(client) || ended) {
        return;
      }
      client = null;
      detachedAt = System.nanoTime();
    }
    lost.drop();
    onDetach.run();
  }

  /** Gives up waiting for clients. */
  synchronized void end() {
    ended = true;
    notifyAll();
  }

  private synchronized TerminalClient awaitClient() throws IOException {
    try {
      while (client == null && !ended) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return client().orElseThrow(() -> new IOException("the client has gone"));
  }

  private synchronized void requireRunning(IOException failure) throws IOException {
    if (ended) {
      throw failure;
    }
  }

  /** The input ends only if a client that is still there ends it, as a script does. */
  @Override
  public int read() throws IOException {
    while (true) {
      TerminalClient current = awaitClient();
      try {
        int next = current.link().read();
        if (next >= 0 || current.answers()) {
          return next;
        }
        throw new IOException("the connection was lost");
      } catch (IOException lost) {
        requireRunning(lost);
        detach(current);
      }
    }
  }

  /** With no client this waits, which pauses the window. The next client gets a whole frame. */
  @Override
  public void send(byte[] bytes) throws IOException {
    TerminalClient current = client().orElse(null);
    if (current == null) {
      awaitClient();
      return;
    }
    try {
      current.link().send(bytes);
    } catch (IOException lost) {
      requireRunning(lost);
      detach(current);
    }
  }

  @Override
  public long millisUntilNextFrame() {
    return client().map(current -> current.link().millisUntilNextFrame()).orElse(0L);
  }
}
