package gridsweep.ssh;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shares out the heap: a window that holds too much is closed before the others run short. */
final class Memory {
  static final long BYTES_EACH = 64L << 20;

  private static final String ADVICE = " Your progress and saved files are kept.";

  /** A window cannot have grown by more than it has allocated, so weighing waits for that. */
  private static final int WEIGHINGS_TO_THE_LIMIT = 4;

  private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
  private final Set<Share> shares = new HashSet<>();
  private final Footprint common;
  private final long bytesEach;
  private final long bytesInAll;

  /** What {@code common} leads to, such as the lessons, is charged to nobody. */
  Memory(Object common, long bytesEach, long bytesInAll) {
    this.common = Footprint.of(common);
    this.bytesEach = bytesEach;
    this.bytesInAll = bytesInAll;
  }

  /** Opens a share for the calling thread; {@code end} closes its window, with a reason. */
  synchronized Share share(Consumer<String> end) {
    Share share = new Share(end);
    shares.add(share);
    return share;
  }

  /** Notes a weight, and returns the share that has to go, if any. */
  private synchronized @Nullable Share note(Share share, long bytes) {
    share.held = bytes;
    if (bytes <= bytesEach && shares.stream().mapToLong(each -> each.held).sum() <= bytesInAll) {
      return null;
    }
    Share largest = shares.stream().max(Comparator.comparingLong(each -> each.held)).orElse(share);
    shares.remove(largest);
    return largest;
  }

  private synchronized void release(Share share) {
    shares.remove(share);
  }

  /** One window's part. */
  final class Share implements AutoCloseable {
    private final Consumer<String> end;
    private long allocatedWhenWeighed = threads.getCurrentThreadAllocatedBytes();
    private long held;

    private Share(Consumer<String> end) {
      this.end = end;
    }

    /** Weighs a run, if it can have grown by much. The run's own thread calls this. */
    void check(Object run) {
      long allocated = threads.getCurrentThreadAllocatedBytes() - allocatedWhenWeighed;
      if (allocated < bytesEach / WEIGHINGS_TO_THE_LIMIT) {
        return;
      }
      Share largest = note(this, common.bytesAddedBy(run));
      allocatedWhenWeighed = threads.getCurrentThreadAllocatedBytes();
      if (largest != null) {
        largest.end.accept(
            largest.held > bytesEach
                ? "This window needed more than its " + (bytesEach >> 20) + " MB." + ADVICE
                : "The server is short of memory, and this window held the most." + ADVICE);
      }
    }

    @Override
    public void close() {
      release(this);
    }
  }
}
