package gridsweep.ssh.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.terminal.TerminalConnection;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * A channel that knows how far behind its client is. The network's buffers would hold minutes of
 * frames on a slow link, so it asks for acknowledgements, and animation waits for them.
 */
public final class FlowControlledLink implements TerminalConnection {
  /** Asks the client for a reply, which it gives only after all that was sent before. */
  public interface Acknowledgements {
    void request(Runnable onAck) throws IOException;
  }

  private static final long BYTES_A_SECOND = 45_000;
  private static final int PACKET_OVERHEAD = 100;
  private static final long ACK_BYTES = 2_000;
  private static final long ANIMATION_BACKLOG = 6_000;
  private static final long LARGEST_BACKLOG = 64_000;
  private static final long RETRY_MILLIS = 30;
  private static final Duration READ_TIMEOUT = Duration.ofMinutes(1);

  private final Reader in;
  private final OutputStream out;
  private final Acknowledgements acks;
  private volatile long lastKey = System.nanoTime();
  private long nextFrame = System.nanoTime();
  private long sent;
  private long received;
  private boolean asking;
  private boolean gone;

  public FlowControlledLink(InputStream in, OutputStream out, Acknowledgements acks) {
    this.in = new InputStreamReader(in, UTF_8);
    this.out = out;
    this.acks = acks;
  }

  public Duration idle() {
    return Duration.ofNanos(System.nanoTime() - lastKey);
  }

  @Override
  public int read() throws IOException {
    int next = in.read();
    lastKey = System.nanoTime();
    return next;
  }

  /** Blocks while the client is far behind, so that even answers to keys share frames. */
  @Override
  public void send(byte[] bytes) throws IOException {
    while (backlog() > LARGEST_BACKLOG) {
      requestAck();
      awaitAck();
    }
    out.write(bytes);
    out.flush();
    synchronized (this) {
      sent += bytes.length;
    }
    nextFrame =
        System.nanoTime()
            + TimeUnit.SECONDS.toNanos(bytes.length + PACKET_OVERHEAD) / BYTES_A_SECOND;
    requestAck();
  }

  @Override
  public long millisUntilNextFrame() {
    long forRate = Math.max(0, TimeUnit.NANOSECONDS.toMillis(nextFrame - System.nanoTime()));
    if (backlog() <= ANIMATION_BACKLOG) {
      return forRate;
    }
    try {
      requestAck();
    } catch (IOException e) {
      disconnect();
    }
    return Math.max(forRate, RETRY_MILLIS);
  }

  /** Ends any wait for a client that has gone. */
  public synchronized void disconnect() {
    gone = true;
    notifyAll();
  }

  private synchronized long backlog() {
    return sent - received;
  }

  private void requestAck() throws IOException {
    long upTo;
    synchronized (this) {
      if (asking || backlog() < ACK_BYTES) {
        return;
      }
      asking = true;
      upTo = sent;
    }
    acks.request(() -> receive(upTo));
  }

  private synchronized void receive(long upTo) {
    received = upTo;
    asking = false;
    notifyAll();
  }

  private synchronized void awaitAck() throws IOException {
    long deadline = System.nanoTime() + READ_TIMEOUT.toNanos();
    try {
      while (asking) {
        long left = deadline - System.nanoTime();
        if (gone || left <= 0) {
          disconnect();
          throw new IOException("the client has stopped reading");
        }
        TimeUnit.NANOSECONDS.timedWait(this, left);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
