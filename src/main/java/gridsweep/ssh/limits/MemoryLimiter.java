package gridsweep.ssh.limits;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Shares out the heap: a window that holds too much is stopped before the others run short. */
public final class MemoryLimiter {
  public static final long BYTES_EACH = 64L << 20;

  private static final String SHORTAGE =
      "Closed: the server is short of memory, and this window held the most.";

  private final Set<Share> shares = new HashSet<>();
  private final long bytesEach;
  private final long bytesInAll;
  private long total;

  public MemoryLimiter(long bytesEach, long bytesInAll) {
    this.bytesEach = bytesEach;
    this.bytesInAll = bytesInAll;
  }

  /** Opens a window's share; {@code end} closes that window, with a reason. */
  public synchronized Share share(Consumer<String> end) {
    Share share = new Share(end);
    shares.add(share);
    return share;
  }

  /** Notes a share's size, and returns the share that has to go if the total is too large. */
  private synchronized Optional<Share> update(Share share, long bytes) {
    if (shares.contains(share)) {
      total += bytes - share.held;
      share.held = bytes;
    }
    Optional<Share> largest =
        total <= bytesInAll
            ? Optional.empty()
            : shares.stream().max(Comparator.comparingLong(each -> each.held));
    largest.ifPresent(this::release);
    return largest;
  }

  private synchronized void release(Share share) {
    total -= shares.remove(share) ? share.held : 0;
  }

  /** One window's part. */
  public final class Share implements AutoCloseable {
    private final Consumer<String> end;
    private long held;
    private boolean warned;

    private Share(Consumer<String> end) {
      this.end = end;
    }

    /**
     * Takes the window's present size. Past the limit, it returns a reason to stop the activity
     * under way; if the window is still too large at the next check, it is closed.
     */
    public Optional<String> check(long bytes) {
      warned = !warned && bytes > bytesEach;
      if (bytes <= bytesEach) {
        update(this, bytes).ifPresent(largest -> largest.end.accept(SHORTAGE));
        return Optional.empty();
      }
      String need = " needs more than the " + (bytesEach >> 20) + " MB that each player has here.";
      if (warned) {
        return Optional.of("Stopped: that" + need + " Try a smaller world, or a lower max-steps.");
      }
      end.accept("Closed: this window" + need);
      return Optional.empty();
    }

    @Override
    public void close() {
      release(this);
    }
  }
}
