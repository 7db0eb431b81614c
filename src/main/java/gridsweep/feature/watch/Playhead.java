package gridsweep.feature.watch;

import gridsweep.check.trace.read.Replay;
import gridsweep.check.trace.read.TraceLine;
import gridsweep.check.trace.read.TraceNames;
import gridsweep.check.trace.read.TraceReader;
import gridsweep.lab.runtime.TimeSlice;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The line of a trace that is on show. Recent lines are kept, and earlier ones are read again. */
final class Playhead implements AutoCloseable {
  private static final int MOST_NUMBERS = 200_000;

  private final Supplier<TraceReader> open;
  private final TraceNames names;
  private final Deque<TraceLine> recent = new ArrayDeque<>();
  private TraceReader reader;
  private long numbers;

  /** The table before the recent lines, and the number of its line. */
  private @Nullable Replay base;

  private long baseLine;
  private @Nullable Replay shown;
  private @Nullable TraceLine line;

  Playhead(Supplier<TraceReader> open, TraceNames names) {
    this.open = open;
    this.names = names;
    reader = open.get();
  }

  /** Moves towards a line that has been written, and tells whether it got there in time. */
  boolean moveTo(long target, TimeSlice slice) {
    if (target <= baseLine && baseLine > 0) {
      reader.close();
      reader = open.get();
      recent.clear();
      base = null;
      baseLine = 0;
      numbers = 0;
    }
    while (recent.isEmpty() || recent.getLast().number() < target) {
      if (slice.isOver()) {
        return false;
      }
      TraceLine next = reader.next();
      if (next == null) {
        break;
      }
      keep(next);
    }
    if (base != null) {
      shown = base.copy();
      line = null;
      for (TraceLine each : recent) {
        if (each.number() <= target) {
          shown.apply(each);
          line = each;
        }
      }
    }
    return true;
  }

  private void keep(TraceLine next) {
    base = base == null ? new Replay(names, next.actionValues()) : base;
    recent.add(next);
    numbers += next.size();
    while (numbers > MOST_NUMBERS && recent.size() > 2) {
      TraceLine oldest = recent.remove();
      numbers -= oldest.size();
      base.apply(oldest);
      baseLine = oldest.number();
    }
  }

  @Nullable Replay table() {
    return shown;
  }

  @Nullable TraceLine line() {
    return line;
  }

  @Override
  public void close() {
    reader.close();
  }
}
