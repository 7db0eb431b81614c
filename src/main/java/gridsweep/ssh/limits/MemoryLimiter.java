package gridsweep.ssh.limits;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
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
  private static final String KEPT = " Your progress and edits are kept.";

  /** The least allocation between two weighings, as a part of the limit. */
  private static final int LEAST_STEP = 16;

  private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
  private final Set<Share> shares = new HashSet<>();
  private final Footprint common;
  private final long bytesEach;
  private final long bytesInAll;

  /** What {@code common} leads to, such as the lessons, is charged to nobody. */
  public MemoryLimiter(Object common, long bytesEach, long bytesInAll) {
    this.common = Footprint.of(common);
    this.bytesEach = bytesEach;
    this.bytesInAll = bytesInAll;
  }

  /** Opens a share for the calling thread; {@code end} closes its window, with a reason. */
  public synchronized Share share(Consumer<String> end) {
    Share share = new Share(end);
    shares.add(share);
    return share;
  }

  /** Notes a weight, and returns the share that has to go if all together hold too much. */
  private synchronized Optional<Share> note(Share share, long bytes) {
    share.held = bytes;
    if (shares.stream().mapToLong(each -> each.held).sum() <= bytesInAll) {
      return Optional.empty();
    }
    Share largest = shares.stream().max(Comparator.comparingLong(each -> each.held)).orElse(share);
    shares.remove(largest);
    return Optional.of(largest);
  }

  private synchronized void release(Share share) {
    shares.remove(share);
  }

  /** One window's part. */
  public final class Share implements AutoCloseable {
    private final Consumer<String> end;
    private long allocatedWhenWeighed = threads.getCurrentThreadAllocatedBytes();
    private long step = bytesEach / LEAST_STEP;
    private long held;
    private boolean objected;

    private Share(Consumer<String> end) {
      this.end = end;
    }

    /**
     * Weighs a run, on its own thread, if it can have grown by much. A run past its limit gets a
     * reason to drop what it is doing, and is closed if that does not help.
     */
    public Optional<String> check(Object run) {
      long allocated = threads.getCurrentThreadAllocatedBytes() - allocatedWhenWeighed;
      // A run has grown by no more than it has allocated, and most of that is garbage.
      if (!objected && allocated < step) {
        return Optional.empty();
      }
      long bytes = common.bytesAddedBy(run);
      allocatedWhenWeighed = threads.getCurrentThreadAllocatedBytes();
      step = Math.max(bytesEach / LEAST_STEP, (bytesEach - bytes) / 2);
      String need = " needs more than the " + (bytesEach >> 20) + " MB that each player has here.";
      objected = !objected && bytes > bytesEach;
      if (objected) {
        return Optional.of("Stopped: that" + need + " Try a smaller world, or a lower max-steps.");
      } else if (bytes > bytesEach) {
        end.accept("Closed: this window" + need + KEPT);
      } else {
        note(this, bytes).ifPresent(largest -> largest.end.accept(SHORTAGE + KEPT));
      }
      return Optional.empty();
    }

    @Override
    public void close() {
      release(this);
    }
  }
}
