package gridsweep.app;

import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.lab.runtime.BackgroundTask;
import gridsweep.lab.runtime.UserLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the screen live while a command waits for slow work. Keys that only look around work at
 * once, and Ctrl-C stops the work. All other input is put back for afterwards, in order.
 */
final class WaitingLoop implements UserLoop {
  private static final Set<String> LOOKING =
      Set.of("cursor", "leap", "look", "zoom", "panels", "diagram");

  /** These neither read the cursor nor change what a key means, so looking may overtake them. */
  private static final Set<String> OVERTAKEN =
      Set.of(
          "",
          "sweep",
          "backup",
          "step",
          "run",
          "undo",
          "redo",
          "seek",
          "reset",
          "view",
          "order",
          "algorithm",
          "policy",
          "gamma",
          "slip",
          "set");

  /** A key that comes later than this answers the screen. An earlier one was typed ahead. */
  private static final long NOTICED_MILLIS = 200;

  private static final String STOP = " · Ctrl-C stops";
  private static final long BRIEF_MILLIS = 3;
  private static final long POLL_MILLIS = 100;
  private static final int KEYS_A_FRAME = 64;

  /** Past this many characters, input stays unread, so that a flood takes no memory. */
  private static final int MOST_POSTPONED = 32_768;

  private final UserTerminal terminal;
  private final Navigator navigator;
  private final List<Event> postponed = new ArrayList<>();

  /** One thread, so that jobs that were stopped but have not noticed cannot pile up. */
  private final Executor jobs =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          BasicThreadFactory.builder().namingPattern("gridsweep-job").daemon(true).build());

  private volatile @Nullable Thread attendant;
  private int postponedCharacters;
  private boolean waiting;
  private long beganNanos;
  private long drawnNanos;
  private boolean mayOvertake;
  private boolean stopped;
  private boolean closed;

  WaitingLoop(UserTerminal terminal, Navigator navigator) {
    this.terminal = terminal;
    this.navigator = navigator;
  }

  /** Runs one action of the event loop, during which its commands may wait. */
  void during(Runnable action) {
    attendant = Thread.currentThread();
    waiting = false;
    postponedCharacters = 0;
    mayOvertake = true;
    stopped = false;
    try {
      action.run();
    } finally {
      attendant = null;
      navigator.showProgress("");
      terminal.putBack(List.copyOf(postponed));
      postponed.clear();
    }
  }

  @Override
  public void wake() {
    terminal.wake();
  }

  @Override
  public boolean canAttend() {
    return Thread.currentThread().equals(attendant);
  }

  @Override
  public boolean attend(String purpose, long millis) {
    return attend(purpose, millis, STOP, () -> false);
  }

  private boolean attend(String purpose, long millis, String stop, BooleanSupplier owed) {
    if (!canAttend()) {
      return true;
    }
    if (!waiting) {
      waiting = true;
      beganNanos = System.nanoTime();
    }
    // Drawing may wait for something too, and must not then draw again.
    attendant = null;
    try {
      Event event = next(Math.min(millis, POLL_MILLIS));
      boolean noticed = waited().toMillis() >= NOTICED_MILLIS;
      // A Ctrl-C that came at once would quit after a brief wait, but stops one that goes on.
      stopped |= noticed && postponed.remove(Event.Signal.INTERRUPT);
      boolean answered = false;
      // Keys that are already waiting share a frame.
      for (int i = 0; event != Event.Signal.TICK; i++) {
        answered |= answer(event, noticed);
        event = i < KEYS_A_FRAME && !stopped ? next(0) : Event.Signal.TICK;
      }
      if (answered
          || owed.getAsBoolean()
          || (noticed && System.nanoTime() - drawnNanos >= POLL_MILLIS * 1_000_000)) {
        draw(purpose, stop);
      }
      return !stopped && !Thread.currentThread().isInterrupted();
    } finally {
      attendant = Thread.currentThread();
    }
  }

  private Duration waited() {
    return Duration.ofNanos(System.nanoTime() - beganNanos);
  }

  private void draw(String purpose, String stop) {
    Duration waited = waited();
    String advice = waited.compareTo(BackgroundTask.LONG) < 0 ? "" : stop;
    navigator.showProgress(BackgroundTask.progress(purpose, waited) + advice);
    new WindowLayout(navigator, false).draw(terminal.frame());
    terminal.show();
    drawnNanos = System.nanoTime();
  }

  private Event next(long millis) {
    if (closed || postponedCharacters >= MOST_POSTPONED) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
      return Event.Signal.TICK;
    }
    return terminal.next(millis);
  }

  /** Runs or postpones an event, and tells whether the user is owed a frame for it. */
  private boolean answer(Event event, boolean noticed) {
    closed = event == Event.Signal.CLOSED;
    // Behind other input, Ctrl-C must not wait its turn: two in a row would quit without asking.
    if (event == Event.Signal.INTERRUPT && (noticed || !postponed.isEmpty())) {
      stopped = true;
      postponed.clear();
      return false;
    }
    String line = lineOf(event);
    String name = CommandTable.nameIn(line);
    boolean live = mayOvertake && (noticed || OVERTAKEN.contains(navigator.executing()));
    // A typed line may name a state of the world that is still being built.
    boolean looks = event instanceof Event.Key && LOOKING.contains(name);
    if (live && name.equals("prompt")) {
      navigator.readCommand("").ifPresent(typed -> answer(new Event.Entered(typed), noticed));
    } else if (live && looks) {
      navigator.performMeanwhile(line);
    } else {
      postponed.add(event);
      postponedCharacters +=
          1 + (event instanceof Event.Paste paste ? paste.text() : line).length();
      mayOvertake &= !name.isEmpty() && (OVERTAKEN.contains(name) || looks);
    }
    return live;
  }

  private String lineOf(Event event) {
    if (event instanceof Event.Key key) {
      return navigator.commands().lineFor(key.name()).orElse("");
    }
    return event instanceof Event.Entered line ? line.text() : "";
  }

  @Override
  public <T> T await(String purpose, Supplier<T> job) {
    return await(purpose, job, true);
  }

  @Override
  public <T> T awaitUninterruptibly(String purpose, Supplier<T> job) {
    return await(purpose, job, false);
  }

  private <T> T await(String purpose, Supplier<T> job, boolean stoppable) {
    if (!canAttend()) {
      return job.get();
    }
    CompletableFuture<T> result = new CompletableFuture<>();
    FutureTask<Boolean> task = new FutureTask<>(() -> finish(job, result), true);
    jobs.execute(task);
    // A key is answered within a frame, if only by naming the job.
    attend(purpose, BRIEF_MILLIS, "", () -> !result.isDone());
    while (!result.isDone()) {
      if (!attend(purpose, POLL_MILLIS, stoppable ? STOP : "", () -> false) && stoppable) {
        task.cancel(true);
        throw new CommandException("Stopped " + purpose + ".");
      }
    }
    try {
      return result.join();
    } catch (CompletionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    }
  }

  private <T> void finish(Supplier<T> job, CompletableFuture<T> result) {
    try {
      result.complete(job.get());
    } catch (RuntimeException | Error e) {
      result.completeExceptionally(new CompletionException(e));
    }
    wake();
  }
}
