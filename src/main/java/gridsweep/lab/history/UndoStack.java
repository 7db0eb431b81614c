package gridsweep.lab.history;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/**
 * The points that undo goes back to, each with whatever its owner needs to restore it. The lab
 * saves a tick and a race its budget, and both replay up to there. Play saves a copy of the game.
 *
 * <p>A point has a position that grows as work is done, so that redo and seek can move among them.
 */
public final class UndoStack<T> {
  private static final long POINT_BYTES = 100;

  private final NavigableMap<Long, T> points = new TreeMap<>();
  private final ToLongFunction<T> size;
  private final long mostBytes;
  private long bytes;

  /** Keeps every point, each of which must be small. */
  public UndoStack() {
    this(saved -> POINT_BYTES, Long.MAX_VALUE);
  }

  /** Forgets the oldest points once they take more than {@code mostBytes}, but never the last. */
  public UndoStack(ToLongFunction<T> size, long mostBytes) {
    this.size = size;
    this.mostBytes = mostBytes;
  }

  /** Adds a point after all the others. */
  public void push(T saved) {
    push(points.isEmpty() ? 0 : points.lastKey() + 1, saved);
  }

  /** Adds a point. Those at or after its position had been undone, and can no longer be redone. */
  public void push(long position, T saved) {
    remove(position, Long.MAX_VALUE);
    points.put(position, saved);
    bytes += size.applyAsLong(saved);
    while (points.size() > 1 && bytes > mostBytes) {
      remove(points.firstKey(), points.firstKey());
    }
  }

  /** Removes the last point, and returns it. */
  public Optional<T> pop() {
    Optional<T> last = before(Long.MAX_VALUE);
    last.ifPresent(saved -> remove(points.lastKey(), Long.MAX_VALUE));
    return last;
  }

  /** Returns the point that undo leads to from a position. */
  public Optional<T> before(long position) {
    return Optional.ofNullable(points.lowerEntry(position)).map(Map.Entry::getValue);
  }

  /** Returns the point that redo leads to from a position. */
  public Optional<T> after(long position) {
    return Optional.ofNullable(points.higherEntry(position)).map(Map.Entry::getValue);
  }

  /** Removes the points from one position to another, both included, and returns them. */
  public List<T> remove(long from, long to) {
    Map<Long, T> range = points.subMap(from, true, to, true);
    List<T> removed = List.copyOf(range.values());
    range.clear();
    bytes -= removed.stream().mapToLong(size).sum();
    return removed;
  }

  /** Returns the memory that the points take. */
  public long bytes() {
    return bytes;
  }
}
