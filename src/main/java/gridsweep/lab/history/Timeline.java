package gridsweep.lab.history;

import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.runtime.UserLoop;
import gridsweep.solver.Work;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Undo, redo and seek for an experiment. A tick is one step of the solver or one change by the
 * user; any tick is reached by replaying from a checkpoint, so no solver knows about undo.
 */
public final class Timeline {
  private static final long REPLAY_NANOS = 8_000_000;

  /** A tick to reach, unless a round is reached first, counting from tick {@code from}. */
  private record Destination(long tick, long from, long round) {
    boolean notPassedAt(long at, Experiment experiment) {
      return at <= tick && (at <= from || experiment.rounds() < round);
    }
  }

  /** A change, and the memory that it and all the changes before it take. */
  private record RecordedChange(UserChange change, long bytesSoFar) {}

  private final NavigableMap<Long, RecordedChange> changes = new TreeMap<>();
  private final UndoStack<Long> actionStarts = new UndoStack<>();
  private final NavigableSet<Long> freshStarts = new TreeSet<>(List.of(0L));
  private final Checkpoints checkpoints;
  private final UserLoop loop;
  private Experiment current;
  private long now;
  private long end;
  private @Nullable Destination destination;
  private long nanosSinceCheckpoint;
  private long nanosToCopy;

  Timeline(Experiment first, long undoBytes, UserLoop loop) {
    this.loop = loop;
    current = first;
    long began = System.nanoTime();
    checkpoints = new Checkpoints(first, undoBytes);
    nanosToCopy = Math.min(System.nanoTime() - began, REPLAY_NANOS);
  }

  Experiment current() {
    return current;
  }

  public long now() {
    return now;
  }

  /** Returns the tick from which the present counts of work and rounds run. */
  long freshStart() {
    return freshStarts.floor(now);
  }

  /** Returns the tick just after the user's last change. */
  public long lastChange() {
    return Objects.requireNonNullElse(changes.lowerKey(now), -1L) + 1;
  }

  /** Marks the point that undo comes back to, and gives up what had been undone. */
  void beginAction() {
    changes.tailMap(now, true).clear();

    freshStarts.tailSet(now, false).clear();
    checkpoints.dropAfter(now);
    actionStarts.push(now, now);
    end = now;
    checkpointAfter(Math.max(REPLAY_NANOS / 4, nanosToCopy));
  }

  /** Takes steps as part of the action that was begun, and returns how many. */
  long advance(long steps, long rounds) {
    long taken = step(steps, rounds);
    end = now;
    return taken;
  }

  /** Makes a change as an action of its own. If it throws, nothing has happened. */
  @SuppressWarnings("ReferenceEquality") // An equal copy of a policy takes memory too.
  void change(UserChange change) {
    long began = System.nanoTime();
    long pending = nanosSinceCheckpoint;
    boolean aside = isMadeAside(change);
    Experiment changed =
        aside ? loop.await(change.purpose(), onCopy(change)) : change.operator().apply(current);
    // The change may have worked in place, so no checkpoint can be taken until it is recorded.
    nanosSinceCheckpoint = 0;
    beginAction();
    if (aside) {
      checkpoints.keep(now, current, now);
    }
    PolicyChoice policy = changed.settings().policy();
    long bytes = 200 + (policy == current.settings().policy() ? 0 : policy.bytes());
    changes.put(now, new RecordedChange(change, changeBytes() + bytes));
    current = changed;
    end = ++now;
    if (changed.rounds() == 0 && changed.work().equals(Work.NONE)) {
      freshStarts.add(now);
    }
    spent(began - pending);
  }

  /** A slow change is made to a copy, while the screen shows the original. */
  private boolean isMadeAside(UserChange change) {
    return change.isSlowIn(current.model()) && loop.canAttend();
  }

  private Supplier<Experiment> onCopy(UserChange change) {
    Experiment copy = current.copy();
    return () -> change.operator().apply(copy);
  }

  /** Makes the last change, and what was run just before it, part of the change before. */
  public void joinChanges() {
    Long last = changes.lowerKey(now);
    Long before = last == null ? null : changes.lowerKey(last);
    if (last != null && before != null) {
      actionStarts.remove(before + 1, last);
    }
  }

  public boolean undo() {
    return setDestination(actionStarts.before(destinationTick()).orElse(null));
  }

  public boolean redo() {
    long from = destinationTick();
    return setDestination(from < end ? actionStarts.after(from).orElse(end) : null);
  }

  /**
   * Begins a replay to the end of a round since the last fresh start, or as far as the timeline
   * goes.
   */
  public void seekRound(long round) {
    Long nextStart = freshStarts.higher(now);
    setDestination(new Destination(nextStart == null ? end : nextStart - 1, freshStart(), round));
  }

  /** Begins a replay to a tick that {@link #now} has returned. */
  public void seekTick(long tick) {
    setDestination(tick);
  }

  /** Tells whether a replay is under way whose last tick is not known yet. */
  public boolean seeking() {
    return destination != null && destination.round() != Long.MAX_VALUE;
  }

  private long destinationTick() {
    return destination == null ? now : destination.tick();
  }

  private boolean setDestination(@Nullable Long tick) {
    if (tick != null) {
      setDestination(new Destination(tick, tick, Long.MAX_VALUE));
    }
    return tick != null;
  }

  private void setDestination(Destination there) {
    Map.Entry<Long, Experiment> start = checkpoints.latest(there::notPassedAt);
    if (!there.notPassedAt(now, current) || start.getKey() > now) {
      current = start.getValue().copy();
      now = start.getKey();
      nanosSinceCheckpoint = 0;
    }
    destination = there;
  }

  public boolean replaying() {
    return destination != null;
  }

  /** Replays some steps towards the destination, or one change. */
  void replay(long steps) {
    Destination there = Objects.requireNonNull(destination);
    long roundsLeft = now < there.from() ? Long.MAX_VALUE : there.round() - current.rounds();
    RecordedChange recorded = changes.get(now);
    if (now == there.tick() || roundsLeft <= 0) {
      destination = null;
    } else if (recorded != null) {
      UserChange change = recorded.change();
      long began = System.nanoTime();
      // If the change fails this time, the replay ends here instead of failing for ever.
      destination = null;
      current =
          isMadeAside(change)
              ? loop.awaitUninterruptibly(change.purpose(), onCopy(change))
              : change.operator().apply(current);
      destination = there;
      now++;
      spent(began);
    } else {
      long stop = Math.min(there.tick(), Objects.requireNonNullElse(changes.ceilingKey(now), end));
      if (step(Math.min(steps, stop - now), roundsLeft) == 0) {
        throw new IllegalStateException("The replay ended at tick " + now + ", before " + stop);
      }
    }
  }

  private long step(long steps, long rounds) {
    long began = System.nanoTime();
    long taken = current.solver().advance(steps, rounds);
    now += taken;
    spent(began);
    return taken;
  }

  // Elapsed time decides when to take checkpoints. It never affects the values.
  private void spent(long began) {
    nanosSinceCheckpoint += System.nanoTime() - began;
    // Copying slows a run down. A replay copies more often, because one undo often leads to more.
    checkpointAfter(Math.max(REPLAY_NANOS, (replaying() ? 6 : 120) * nanosToCopy));
  }

  private void checkpointAfter(long nanos) {
    if (nanosSinceCheckpoint > nanos) {
      long began = System.nanoTime();
      checkpoints.keep(now, current.copy(), actionStarts.before(now + 1).orElse(0L));
      nanosToCopy = Math.min(System.nanoTime() - began, REPLAY_NANOS);
      nanosSinceCheckpoint = 0;
    }
  }

  /** Returns the present experiment and its checkpoints. */
  public Stream<Experiment> experiments() {
    return Stream.concat(Stream.of(current), checkpoints.all());
  }

  long bytes() {
    return Experiment.bytes(experiments()) + changeBytes() + actionStarts.bytes();
  }

  private long changeBytes() {
    return changes.isEmpty() ? 0 : changes.lastEntry().getValue().bytesSoFar();
  }
}
